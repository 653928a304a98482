// Keeps each player's deeds as the game goes. Every `note` is called before its event is applied.
#pragma once

#include <vector>

#include "games/totems/rules/state.hpp"

namespace railhead::totems {

/// How many more steps to a win a pawn would have if its table turned that many quarters.
int setback_of(const Course& course, const Pawn& pawn, int quarters);

void note_turning(const Definition& definition, Tabletop& open, Table table, int quarters);
void note_freeze(const Definition& definition, Tabletop& open, Seat seat);
void note_rescue(const Definition& definition, Tabletop& open, Seat seat);

/// Of a finished game.
std::vector<Feat> feats_of(const Tabletop& end, Seat seat);

}  // namespace railhead::totems
