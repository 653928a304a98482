#include <fmt/format.h>

#include "cli/commands.hpp"
#include "store/migration.hpp"

namespace railhead::cli {

int migrate(const std::string& data, const std::string& database) {
  const Migrated moved = migrate_to_postgres(data_folder(data), database);
  fmt::print("Copied and verified {} journal rows, {} saved games and {} creations.\n", moved.rows, moved.saved_games,
             moved.creations);
  return 0;
}

}  // namespace railhead::cli
