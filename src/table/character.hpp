#pragma once

#include "wire/codec.hpp"

namespace railhead {

/// The face that a person shows at a table. The client draws it.
enum class Character : std::uint8_t { fox, bear, owl, cat, hare, frog, panda, pig, penguin, hedgehog, lion, mouse };
RAILHEAD_WIRE_ENUM(Character, fox, bear, owl, cat, hare, frog, panda, pig, penguin, hedgehog, lion, mouse)

inline constexpr int character_count = static_cast<int>(Character::mouse) + 1;

}  // namespace railhead
