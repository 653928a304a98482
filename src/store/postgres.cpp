#include "store/postgres.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <array>

#include "core/shared_library.hpp"
#include "store/store.hpp"

namespace railhead::postgres {
namespace {

struct Libpq {
  SharedLibrary library{"libpq.so.5"};
  RAILHEAD_IMPORT(PQclear);
  RAILHEAD_IMPORT(PQconnectdbParams);
  RAILHEAD_IMPORT(PQconsumeInput);
  RAILHEAD_IMPORT(PQerrorMessage);
  RAILHEAD_IMPORT(PQexec);
  RAILHEAD_IMPORT(PQexecParams);
  RAILHEAD_IMPORT(PQfinish);
  RAILHEAD_IMPORT(PQfreemem);
  RAILHEAD_IMPORT(PQgetvalue);
  RAILHEAD_IMPORT(PQnfields);
  RAILHEAD_IMPORT(PQnotifies);
  RAILHEAD_IMPORT(PQntuples);
  RAILHEAD_IMPORT(PQresultStatus);
  RAILHEAD_IMPORT(PQsocket);
  RAILHEAD_IMPORT(PQstatus);
};

const Libpq& pq() {
  static const Libpq loaded;
  return loaded;
}

// Every write is one statement, so a frozen node holds no lock. The time-outs are for whatever that overlooks.
constexpr const char* session_settings =
    "SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '3s'; SET client_min_messages = error";

[[noreturn]] void fail(const PGconn* connection) {
  const std::string_view message = pq().PQerrorMessage(connection);
  throw StoreError(std::string(message.substr(0, message.find('\n'))));
}

}  // namespace

Connection::Connection(std::string url) : url_(std::move(url)), handle_(nullptr, pq().PQfinish) { connect(); }

// The URL comes last, so that it can overrule the rest.
void Connection::connect() {
  const std::array<const char*, 6> names{"connect_timeout", "tcp_user_timeout", "client_encoding", "application_name",
                                         "dbname"};
  const std::array<const char*, 6> values{"3", "10000", "UTF8", "railhead", url_.c_str()};
  handle_.reset(pq().PQconnectdbParams(names.data(), values.data(), 1));
  if (pq().PQstatus(handle_.get()) != CONNECTION_OK) fail(handle_.get());
  query(session_settings);
}

std::vector<Row> Connection::query(const std::string& sql, std::initializer_list<std::string> parameters) {
  if (pq().PQstatus(handle_.get()) != CONNECTION_OK) connect();
  std::vector<const char*> values;
  for (const std::string& parameter : parameters) values.push_back(parameter.c_str());
  const std::unique_ptr<PGresult, void (*)(PGresult*)> result(
      values.empty() ? pq().PQexec(handle_.get(), sql.c_str())
                     : pq().PQexecParams(handle_.get(), sql.c_str(), static_cast<int>(values.size()), nullptr,
                                         values.data(), nullptr, nullptr, 0),
      pq().PQclear);
  const ExecStatusType status = pq().PQresultStatus(result.get());
  if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) fail(handle_.get());

  std::vector<Row> rows;
  for (int row = 0; row < pq().PQntuples(result.get()); ++row) {
    Row& columns = rows.emplace_back();
    for (int column = 0; column < pq().PQnfields(result.get()); ++column)
      columns.emplace_back(pq().PQgetvalue(result.get(), row, column));
  }
  return rows;
}

std::vector<std::string> Connection::notifications(int milliseconds) {
  pollfd socket{pq().PQsocket(handle_.get()), POLLIN, 0};
  ::poll(&socket, 1, milliseconds);
  if (pq().PQconsumeInput(handle_.get()) == 0) fail(handle_.get());
  std::vector<std::string> payloads;
  while (PGnotify* notice = pq().PQnotifies(handle_.get())) {
    payloads.emplace_back(notice->extra);
    pq().PQfreemem(notice);
  }
  return payloads;
}

Array& Array::add(std::string_view item) {
  items_ += items_.empty() ? "\"" : ",\"";
  for (const char c : item) {
    if (c == '"' || c == '\\') items_ += '\\';
    items_ += c;
  }
  items_ += '"';
  return *this;
}

}  // namespace railhead::postgres
