#pragma once

#include <vector>

#include "lexicon/format.hpp"
#include "lexicon/sections.hpp"
#include "lexicon/trie.hpp"

namespace railhead {

/// A dictionary form.
enum class Term : std::uint32_t {};

/// One thing that a spelling can be.
struct Reading {
  Term term{};
  std::uint8_t bits = 0;

  bool is(lexicon_format::Is what) const { return (bits & static_cast<std::uint8_t>(what)) != 0; }
};

namespace lexicon_format {

/// Every form of every term, as stems with paradigms.
///
/// A stem has an entry for each term that it belongs to; an irregular word has several stems. An entry has a pattern:
/// a paradigm, and how the stem becomes the term's spelling. A paradigm's slots are the endings that the stem takes.
/// A term that is no concept is numbered and spelt by the one entry that introduces it. Other entries name their term.
class Forms {
 public:
  explicit Forms(const Sections& sections);

  /// In the order of their bits, then of their terms.
  std::vector<Reading> readings(std::u32string_view key) const;
  /// For a term that is no concept.
  std::u32string spelling(Term term) const;

 private:
  void add_readings(Trie::Node stem, std::u32string_view ending, std::vector<Reading>& readings) const;
  Term term_of(std::size_t entry) const;

  std::size_t concept_count_;
  Trie stems_;
  Trie endings_;
  Runs entries_;  ///< For each node of the stems.
  Numbers entry_patterns_;
  Runs introduced_;      ///< For each entry, the one term after the concepts that it introduces, or none.
  Numbers entry_terms_;  ///< For the entries that introduce none.
  Numbers pattern_paradigms_;
  Numbers pattern_cuts_;   ///< How many last letters of the stem the spelling lacks.
  Numbers pattern_tails_;  ///< The node of the ending that it has instead.
  Runs paradigms_;
  Numbers slots_;  ///< An ending's node, then 8 `Is` bits. Those of a paradigm are in order.
};

}  // namespace lexicon_format
}  // namespace railhead
