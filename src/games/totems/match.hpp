#pragma once

#include "game/match.hpp"
#include "games/totems/library.hpp"

namespace railhead::totems {

std::unique_ptr<Match> make_match(const SharedEdition& edition, const Options& options, int seats);

}  // namespace railhead::totems
