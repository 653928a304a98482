#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/word.hpp"

namespace railhead::brain_train {

/// A list of task cards, as docs/content.md describes it.
struct Deck {
  struct Dropped {
    int line = 0;
    std::string text;
    std::string reason;
  };

  std::vector<Word> words;
  std::vector<Word> for_children;
  std::vector<Dropped> dropped;
};

/// Why a word cannot be a card, in English.
std::optional<std::string> fault_in_card(const Word& word, Language language);

/// Never fails: what cannot be a card is listed in `dropped`.
Deck parse_deck(std::string_view text, Language language);

}  // namespace railhead::brain_train
