#pragma once

#include <span>

#include "lexicon/lexicon.hpp"

namespace railhead::brain_train {

/// Enough of a deck to tell its topic.
std::vector<Word> sample_of(std::span<const Word> deck);

/// What a deck is about, which tells the sense of a word that has several.
class DeckTopic {
 public:
  DeckTopic(const Lexicon& lexicon, const std::vector<Word>& sample, const Word& secret);

  /// How much nearer a word is to the deck's other words than to everyday nouns at large, in mean cosines. It is near 0
  /// for any word if the deck is mixed.
  float closeness(const Word& word) const;

 private:
  float mean_cosine(Term term, const std::vector<Term>& others) const;

  const Lexicon& lexicon_;
  std::vector<Term> deck_;
  std::vector<Term> everyday_;
};

}  // namespace railhead::brain_train
