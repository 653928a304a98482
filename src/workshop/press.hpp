#pragma once

#include "game/game.hpp"
#include "paper/kit.hpp"

namespace railhead {

/// The game's print-and-play kit as a PDF. Throws PrintError, or BadInput if its words or fonts are missing.
std::string print_pdf(const Game& game, const Choices& choices, PrintSettings settings, const Resources& resources);

/// The option that gives a game its language, if it has one, as `change_options` takes it.
json::object language_option(const Game& game, Language language);

}  // namespace railhead
