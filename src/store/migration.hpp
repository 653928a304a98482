#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace railhead {

struct Migrated {
  std::int64_t rows = 0;
  std::int64_t saved_games = 0;
  std::int64_t creations = 0;
};

/// Copies a stopped server's database into an empty PostgreSQL one, and reads every row back to compare it. It is one
/// transaction, and the data folder keeps all that it had. Throws StoreError.
Migrated migrate_to_postgres(const std::filesystem::path& folder, const std::string& url);

}  // namespace railhead
