#pragma once

#include "content/content.hpp"
#include "content/languages.hpp"
#include "games/brain_train/messages.hpp"

namespace railhead::brain_train {

/// A list of task cards, as docs/content.md describes it.
struct Deck {
  std::string name;
  Language language{};
  std::vector<Word> words;
  std::vector<Word> for_children;
  std::vector<Remark> dropped;
  std::vector<Remark> warnings;  ///< About words that are kept.
  MaybeRefusal fault;            ///< Why it cannot be played.
  CardLengths letters;           ///< What it allows; its words may span less.
  std::vector<SheetSource> sources;
};

/// Reads a list as people save it. Throws BadInput only if it is no list at all.
Deck read_deck(const ContentFile& file, const Languages& languages);
/// Reads a built-in deck: a card a line, in sections. It asks no lexicon, and throws BadInput at a line that is no
/// card.
Deck read_clean_deck(const ContentFile& file, const Alphabet& alphabet);
/// The clean list, which reads back as the same deck.
std::string write_deck(const Deck& deck, const Languages& languages);

MaybeRefusal fault_in_card(const Word& word, const Alphabet& alphabet, CardLengths letters = {});
/// A remark or a fault of a deck, in English.
std::string in_english(const Refusal& why);

}  // namespace railhead::brain_train
