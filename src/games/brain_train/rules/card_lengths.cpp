#include "games/brain_train/rules/card_lengths.hpp"

#include <algorithm>

#include "core/refusal.hpp"

namespace railhead::brain_train {

CardLengths lengths_of(const std::vector<Word>& words) {
  CardLengths lengths;
  for (const Word& word : words) {
    lengths.shortest = std::min(lengths.shortest, static_cast<int>(word.size()));
    lengths.longest = std::max(lengths.longest, static_cast<int>(word.size()));
  }
  return lengths;
}

CardLengths lengths_in(std::string_view range) {
  std::string typed(range);
  std::erase(typed, ' ');
  for (int shortest = shortest_house_word; shortest <= longest_house_word; ++shortest) {
    for (int longest = shortest; longest <= longest_house_word; ++longest) {
      if (typed == as_range({shortest, longest})) return {shortest, longest};
    }
  }
  throw BadInput("letters: expected a range within " + as_range(house_lengths) + ", such as 4-10", Flaw::wrong_value);
}

std::string as_range(CardLengths lengths) {
  return std::to_string(lengths.shortest) + "-" + std::to_string(lengths.longest);
}

}  // namespace railhead::brain_train
