#include <fmt/format.h>

#include "cli/commands.hpp"
#include "content/toml.hpp"
#include "game/saved_game.hpp"
#include "table/services.hpp"

namespace railhead::cli {

std::string versions() {
  return fmt::format("railhead {}\nprotocol {}\ndatabase format {}\nsaved game format {}\ncontent format {}",
                     RAILHEAD_VERSION, protocol_version, database_format, saved_game_format, content_format);
}

}  // namespace railhead::cli
