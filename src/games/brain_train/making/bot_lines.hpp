// The bots, a line of text at a time, as `railhead guess` and `railhead clue` ask them. Each function throws BadInput.
#pragma once

#include <span>

#include "games/brain_train/referee.hpp"
#include "games/brain_train/rules/card_lengths.hpp"

namespace railhead::brain_train {

/// The fields are the cells, the associations and any wrong answers. Gives the best answers, the best first.
std::string guess_line(const Referee& referee, std::span<const std::string_view> fields,
                       std::optional<CardLengths> lengths = {});

/// The one field is a secret. Gives the cell and the association of each of three turns, in the sense that suits the
/// `deck`.
std::string clue_line(const Referee& referee, std::span<const std::string_view> fields, Chance& chance,
                      std::optional<CardLengths> lengths = {}, std::span<const Word> deck = {});

/// `what` is its name in the message.
Word one_word(std::string_view typed, const Alphabet& alphabet, std::string_view what);

}  // namespace railhead::brain_train
