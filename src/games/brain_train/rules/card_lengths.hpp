#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/word.hpp"

namespace railhead::brain_train {

// The rulebook's cards, and what the house rule allows.
inline constexpr int shortest_word = 4;
inline constexpr int longest_word = 7;
inline constexpr int shortest_house_word = 3;
inline constexpr int longest_house_word = 14;

/// How many letters a card may have.
struct CardLengths {
  int shortest = shortest_word;
  int longest = longest_word;

  bool allow(int letters) const { return shortest <= letters && letters <= longest; }
  bool need_house_rule() const { return shortest < shortest_word || longest > longest_word; }
  bool operator==(const CardLengths&) const = default;
};

inline constexpr CardLengths house_lengths{shortest_house_word, longest_house_word};

/// The rulebook's lengths, widened to take in these words. The row of cells is `longest` long.
CardLengths lengths_of(const std::vector<Word>& words);

/// Reads a range such as 3-14. Throws BadInput unless it is within the house rule's.
CardLengths lengths_in(std::string_view range);
std::string as_range(CardLengths lengths);

}  // namespace railhead::brain_train
