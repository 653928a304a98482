#pragma once

#include "game/match.hpp"
#include "games/brain_train/referee.hpp"

namespace railhead::brain_train {

std::unique_ptr<Match> make_match(std::shared_ptr<const Definition> definition, const Referee& referee);

/// The words in a table's memory: those played since the deck was last shuffled.
std::vector<Word> words_seen(const RawJson& memory);

}  // namespace railhead::brain_train
