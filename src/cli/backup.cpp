#include <fmt/format.h>

#include "cli/commands.hpp"
#include "platform/paths.hpp"
#include "store/sqlite_store.hpp"

namespace railhead::cli {

int backup(const std::string& data, const std::string& copy) {
  back_up_sqlite_store(data_folder(data), path_named(copy));
  fmt::print(stderr, "Wrote {}. To restore it, put it in an empty data folder as railhead.db.\n", copy);
  return 0;
}

}  // namespace railhead::cli
