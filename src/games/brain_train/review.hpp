#pragma once

#include "core/refusal.hpp"
#include "games/brain_train/referee.hpp"

namespace railhead::brain_train {

/// All that can be said of an association with no dictionary. It counts as any part of speech.
Assessment assess_spelling(const Alphabet& alphabet, const Word& secret, const Word& association);

/// Tidies the words of an action as it came from a player, and adds the referee's part. With a null referee, only
/// spelling is checked.
void review(const Referee* referee, const Definition& definition, const State& state, Action& action);

/// A doubt or a foul goes back to the driver with the referee's reason.
Refusal with_reason(Refusal refusal, const Action& action);

}  // namespace railhead::brain_train
