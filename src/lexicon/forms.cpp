#include "lexicon/forms.hpp"

#include <algorithm>
#include <utility>

#include "core/seat.hpp"

namespace railhead::lexicon_format {

Forms::Forms(const Sections& sections)
    : concept_count_(sections.array<Concept>("concepts").size()),
      stems_(sections.numbers("stems"), sections.runs("stems")),
      endings_(sections.numbers("endings"), sections.runs("endings")),
      entries_(sections.runs("entries")),
      entry_patterns_(sections.numbers("entry_patterns")),
      introduced_(sections.runs("introduced")),
      entry_terms_(sections.numbers("entry_terms")),
      pattern_paradigms_(sections.numbers("pattern_paradigms")),
      pattern_cuts_(sections.numbers("pattern_cuts")),
      pattern_tails_(sections.numbers("pattern_tails")),
      paradigms_(sections.runs("slots")),
      slots_(sections.numbers("slots")) {}

std::vector<Reading> Forms::readings(std::u32string_view key) const {
  std::vector<Reading> found;
  Trie::Node stem = Trie::root;
  for (std::size_t length = 1; length <= key.size(); ++length) {
    const auto longer = stems_.child(stem, key[length - 1]);
    if (!longer) break;
    stem = *longer;
    add_readings(stem, key.substr(length), found);
  }
  std::ranges::sort(found, {}, [](Reading reading) { return std::pair{reading.bits, reading.term}; });
  return found;
}

void Forms::add_readings(Trie::Node stem, std::u32string_view ending, std::vector<Reading>& readings) const {
  const Run entries = entries_[stem];
  if (entries.size == 0) return;
  const auto node = endings_.find(ending);
  if (!node) return;

  constexpr unsigned is_bits = 8;
  const auto wanted = static_cast<std::uint32_t>(*node);
  for (std::size_t entry = entries.start; entry < entries.end(); ++entry) {
    const Run paradigm = paradigms_[pattern_paradigms_[entry_patterns_[entry]]];
    std::size_t slot = slots_.lower_bound(paradigm.start, paradigm.end(), wanted << is_bits);
    for (; slot < paradigm.end() && slots_[slot] >> is_bits == wanted; ++slot) {
      readings.push_back({term_of(entry), static_cast<std::uint8_t>(slots_[slot])});
    }
  }
}

Term Forms::term_of(std::size_t entry) const {
  const Run introduced = introduced_[entry];
  if (introduced.size > 0) return static_cast<Term>(concept_count_ + introduced.start);
  return static_cast<Term>(entry_terms_[entry - introduced.start]);
}

std::u32string Forms::spelling(Term term) const {
  const std::size_t entry = introduced_.owner_of(index(term) - concept_count_);
  const std::size_t pattern = entry_patterns_[entry];
  std::u32string letters = stems_.text(entries_.owner_of(entry));
  letters.resize(letters.size() - pattern_cuts_[pattern]);
  letters += endings_.text(pattern_tails_[pattern]);
  return letters;
}

}  // namespace railhead::lexicon_format
