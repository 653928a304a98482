#pragma once

#include <string>
#include <string_view>

#include "core/chance.hpp"

namespace railhead {

/// Rolls and draws from the system's generator, which no player can predict.
Chance live_chance();

/// 128 random bits, in hex.
std::string random_key(Chance& chance);

bool is_token(std::string_view text);
/// A one-way hash, in hex: all that is kept of a token.
std::string digest(std::string_view text);

}  // namespace railhead
