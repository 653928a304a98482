#include "store/sqlite.hpp"

#include <sqlite3.h>

#include "journal/store.hpp"

namespace railhead::sqlite {

Database::Database(const std::filesystem::path& file, bool create) : handle_(nullptr, sqlite3_close_v2) {
  // Its statistics take a lock on every allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  const int status = sqlite3_open_v2(file.string().c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  if (status != SQLITE_OK) throw StoreError(sqlite3_errstr(status));
  sqlite3_busy_timeout(opened, 2000);
}

void Database::execute(const std::string& sql) {
  if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
    throw StoreError(sqlite3_errmsg(handle()));
}

void Database::roll_back() noexcept { sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr); }

void Database::shrink() noexcept {
  sqlite3_exec(handle(), "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)", nullptr, nullptr, nullptr);
}

WriteAheadLog::WriteAheadLog(const Database& database) : database_(database.handle()) {
  const auto count = [](void* log, sqlite3*, const char*, int pages) {
    static_cast<WriteAheadLog*>(log)->pages_ = pages;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(database_, count, this);
}

WriteAheadLog::~WriteAheadLog() { sqlite3_wal_hook(database_, nullptr, nullptr); }

void WriteAheadLog::write_back() {
  pages_ = 0;
  if (sqlite3_wal_checkpoint(database_, nullptr) != SQLITE_OK) throw StoreError(sqlite3_errmsg(database_));
}

Statement::Statement(const Database& database, const char* sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr) != SQLITE_OK) {
    throw StoreError(sqlite3_errmsg(database.handle()));
  }
  handle_.reset(prepared);
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return bytes == nullptr ? ""
                          : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column)));
}

void Statement::bind(int number, std::int64_t value) { sqlite3_bind_int64(handle_.get(), number, value); }

void Statement::bind(int number, std::string_view value) {
  sqlite3_bind_text(handle_.get(), number, value.empty() ? "" : value.data(), static_cast<int>(value.size()),
                    SQLITE_STATIC);
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  if (status == SQLITE_ROW) return true;
  sqlite3_reset(handle_.get());
  if (status != SQLITE_DONE) throw StoreError(sqlite3_errstr(status));
  return false;
}

}  // namespace railhead::sqlite
