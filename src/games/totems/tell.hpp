#pragma once

#include <span>
#include <string>

#include "games/totems/rules/events.hpp"

namespace railhead::totems {

/// An event that was just applied, in English; empty for mere bookkeeping.
std::string tell(const Definition& definition, const State& state, const Event& event,
                 std::span<const std::string> names);

}  // namespace railhead::totems
