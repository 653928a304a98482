#pragma once

#include <stdexcept>

#include "game/making.hpp"
#include "paper/kit.hpp"

namespace railhead {

/// The parts that were asked for are not the kit's. It says which the kit has.
class NoSuchPart : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The game's print-and-play kit. Throws NoSuchPart, or BadInput if its words or fonts are missing.
Kit lay_out_kit(const Playable& game, const Choices& choices, const PrintSettings& settings,
                const Resources& resources);

/// The option that gives a game its language, if it has one, as `change_options` takes it.
json::object language_option(const Playable& game, const Language& language);

}  // namespace railhead
