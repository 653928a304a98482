#pragma once

#include "game/match.hpp"
#include "games/brain_train/library.hpp"

namespace railhead::brain_train {

/// `referee` is null for a language without a lexicon.
std::unique_ptr<Match> make_match(std::shared_ptr<const Definition> definition, const LanguageSet& language,
                                  const Referee* referee);

/// Empty before a table's first game.
Memory read_memory(const RawJson& kept);

}  // namespace railhead::brain_train
