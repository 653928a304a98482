#pragma once

#include "core/refusal.hpp"
#include "games/totems/rules/board.hpp"

namespace railhead::totems {

/// Throws BadInput unless every number is within its limits and every space that is named exists.
void check_ranges(const Board& board);

/// Empty if the board is sound: it has no dead end; every way to the centre, table turns included, passes the four
/// piece points in order; no way gets home without the centre; and a pawn on any space can still finish.
/// The board's ranges must have been checked.
std::vector<Refusal> faults_of(const Board& board);

}  // namespace railhead::totems
