#pragma once

#include "content/content.hpp"
#include "lexicon/lexicon.hpp"

namespace railhead::brain_train {

inline constexpr std::string_view deck_kind = "brain-train-deck";
/// The longest printed path card, and one word to spare.
inline constexpr int fewest_cards = 10;
/// A table stores its deck with each game. The command line reads longer lists.
inline constexpr int most_cards = 10'000;

/// A list of task cards, as docs/content.md describes it.
struct Deck {
  struct Remark {
    int line = 0;
    std::string text;
    Refusal why;
  };

  std::string name;
  Language language{};
  std::vector<Word> words;
  std::vector<Word> for_children;
  std::vector<Remark> dropped;
  std::vector<Remark> warnings;  ///< About words that are kept.
  MaybeRefusal fault;            ///< Why it cannot be played.
};

using Lexicons = std::array<const Lexicon*, 2>;

/// Reads a list as people save it. Throws BadInput only if it is no list at all.
Deck read_deck(const ContentFile& file, const Lexicons& lexicons);
/// The clean list, which reads back as the same deck.
std::string write_deck(const Deck& deck);

MaybeRefusal fault_in_card(const Word& word, Language language);
/// A remark or a fault of a deck, in English.
std::string in_english(const Refusal& why);

}  // namespace railhead::brain_train
