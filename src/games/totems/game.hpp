#pragma once

#include <memory>

#include "content/files.hpp"
#include "game/game.hpp"

namespace railhead::totems {

std::unique_ptr<const Game> make_game(const Resources& resources);

}  // namespace railhead::totems
