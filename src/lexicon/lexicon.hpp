#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/seat.hpp"
#include "lexicon/affixes.hpp"
#include "lexicon/format.hpp"
#include "lexicon/forms.hpp"

namespace railhead {

using lexicon_format::Is;
using lexicon_format::Label;

/// Words that share a root.
enum class Family : std::uint32_t {};

/// A concept's links, one for each neighbour. It lasts as long as its lexicon.
class Links {
 public:
  /// All concepts' links, as places in the table of weights.
  struct Columns {
    std::span<const float> weights;
    lexicon_format::Numbers forwards;
    lexicon_format::Numbers backwards;
    lexicon_format::Numbers glosses;
  };

  Links(const Columns& columns, lexicon_format::Run run) : columns_(&columns), run_(run) {}

  std::size_t size() const { return run_.size; }
  lexicon_format::Link operator[](std::size_t at) const {
    const auto& [weights, forwards, backwards, glosses] = *columns_;
    const std::size_t link = run_.start + at;
    return {weights[forwards[link]], weights[backwards[link]], weights[glosses[link]]};
  }

 private:
  const Columns* columns_;
  lexicon_format::Run run_;
};

/// One language's words: forms, parts of speech, roots and relatedness. It reads them in place, and never changes.
class Lexicon {
 public:
  /// `file` is what tools/lexicon writes, at a multiple of 4 in memory. Throws BadInput if it is not.
  Lexicon(Bytes file, Alphabet alphabet, Affixes affixes);

  const Alphabet& alphabet() const { return alphabet_; }
  const Affixes& affixes() const { return affixes_; }
  /// The word's letters, folded.
  std::u32string key(const Word& word) const { return alphabet_.key(word); }
  bool is_spelt(Term term, const Word& word) const { return alphabet_.same(spelling(term), word); }

  std::vector<Reading> readings(const Word& word) const { return forms_.readings(key(word)); }
  /// The term spelt just so, unless it is only a name.
  std::optional<Term> term_of(const Word& word) const;
  WordClasses classes_of(const Word& word) const;

  Word spelling(Term term) const;
  bool labelled(Term term, Label label) const { return (labels_[index(term)] & static_cast<std::uint8_t>(label)) != 0; }
  /// The term in other languages.
  std::vector<Word> translations(Term term) const { return words(translations_, index(term)); }

  std::span<const Family> families(Term term) const { return families_[index(term)]; }
  std::size_t family_count() const { return allomorphs_.runs.size(); }
  /// The spellings of a family's root, where they are listed.
  std::vector<Word> allomorphs(Family family) const { return words(allomorphs_, index(family)); }

  // For concepts, which are the first terms.
  bool is_concept(Term term) const { return index(term) < concepts_.size(); }
  std::span<const Term> concepts_in_order() const { return alphabetical_; }
  const lexicon_format::Concept& about(Term term) const { return concepts_[index(term)]; }
  std::span<const Term> neighbours(Term term) const {
    const lexicon_format::Run run = neighbourhood(term);
    return neighbours_.subspan(run.start, run.size);
  }
  Links links(Term term) const { return {links_, neighbourhood(term)}; }
  float cosine(Term a, Term b) const;

  // For common nouns of 4 to 7 letters, which are the first concepts.
  std::span<const lexicon_format::Noun> nouns() const { return nouns_; }
  const lexicon_format::Letters& letters(Term noun) const { return letters_[index(noun)]; }
  /// The letter as `letters` holds it.
  std::uint8_t number_of(Letter letter) const {
    return static_cast<std::uint8_t>(alphabet_.letters.find(static_cast<char32_t>(letter)) + 1);
  }
  /// The noun's row of the association table, the strongest first.
  std::vector<Word> row(Term noun) const { return words_around(rows_, noun); }
  /// The associations that were read and found fair as clues. Only the built-in decks' words have them.
  std::vector<Word> clues(Term noun) const { return words_around(clues_, noun); }

 private:
  using Texts = lexicon_format::Lists<char>;

  static std::string_view text(const Texts& texts, std::size_t at);
  static std::vector<Word> words(const Texts& texts, std::size_t at);
  /// As `words`, but a tab and a number stand for the noun's neighbour in that place.
  std::vector<Word> words_around(const Texts& texts, Term noun) const;
  lexicon_format::Run neighbourhood(Term term) const {
    const std::size_t start = neighbour_starts_[index(term)];
    return {start, neighbour_starts_[index(term) + 1] - start};
  }

  Bytes file_;
  Alphabet alphabet_;
  Affixes affixes_;
  lexicon_format::Sections sections_;
  lexicon_format::Forms forms_;
  Texts spellings_;  ///< Of the concepts.
  std::span<const std::uint8_t> labels_;
  Texts translations_;
  lexicon_format::Lists<Family> families_;
  Texts allomorphs_;
  std::span<const lexicon_format::Concept> concepts_;
  std::span<const Term> alphabetical_;
  std::span<const lexicon_format::Vector> vectors_;
  std::span<const Term> neighbours_;
  std::vector<std::uint32_t> neighbour_starts_;  ///< All of them, since every guess asks for thousands.
  Links::Columns links_;
  std::span<const lexicon_format::Noun> nouns_;
  std::span<const lexicon_format::Letters> letters_;
  Texts rows_;
  Texts clues_;
};

}  // namespace railhead
