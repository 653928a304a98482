#pragma once

#include <span>
#include <string>

#include "games/brain_train/rules/events.hpp"

namespace railhead::brain_train {

/// An event that was just applied, in English; empty for mere bookkeeping.
std::string tell(const Definition& definition, const State& state, const Event& event,
                 std::span<const std::string> names);

}  // namespace railhead::brain_train
