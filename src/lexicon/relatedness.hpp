#pragma once

#include <vector>

#include "lexicon/lexicon.hpp"

namespace railhead {

/// The concepts that a word stands for: those of its readings, or failing that of its parts, of a word that differs
/// only at the end, or of a near spelling. Empty for a word that the bots do not know.
std::vector<Term> concepts_of(const Lexicon& lexicon, const Word& word);

/// How likely a concept is to be on a card, on the scale of the nouns' own `card_odds`.
float card_odds_of(const Lexicon& lexicon, Term term);

/// How readily each noun brings one association to mind. docs/architecture.md outlines the model.
class Evocation {
 public:
  Evocation(const Lexicon& lexicon, const Word& association);

  /// The chance that someone explaining the noun would say the association. The same for all nouns if it is unknown.
  float likelihood(Term noun) const;
  /// The same for any word. One that is unknown evokes everything a little.
  float likelihood(const Word& word) const;

 private:
  const Lexicon& lexicon_;
  std::vector<Term> concepts_;
  std::vector<float> by_links_;  ///< For each concept.
};

struct Suggestion {
  Word word;
  float strength = 0;
  bool is_listed = false;  ///< It was read, and found a fair clue for this word.
  bool is_in_row = false;  ///< It was written as one of this word's associations.
};

/// Words to explain a word with, the strongest first: its row, its links, and, if `far` or if
/// those are few, words of a like meaning. None is rude.
std::vector<Suggestion> associations_of(const Lexicon& lexicon, const Word& word, bool far);

bool is_rude(const Lexicon& lexicon, const Word& word);

/// Whether it can be read as a word for drink, sex or violence.
bool is_grown_up(const Lexicon& lexicon, const Word& word);

}  // namespace railhead
