#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "lexicon/affixes.hpp"
#include "lexicon/lexicon.hpp"

namespace railhead {

struct Kinship {
  enum class Degree : std::uint8_t { none, possible, certain };

  Degree degree = Degree::none;
  Word root;
};

/// Tells whether two words share a root. Being listed in one family is certain. Any other word is taken apart into
/// prefixes, roots and suffixes, down to listed roots or commoner words; what that finds is only possible, since
/// spelling cannot tell гора from гореть.
class Roots {
 public:
  explicit Roots(const Lexicon& lexicon);

  Kinship kinship(const Word& a, const Word& b) const;
  /// The root, if the kinship is certain. Much quicker.
  std::optional<Word> listed_kinship(const Word& a, const Word& b) const;

  /// Whether both are dictionary forms with listed roots, and those differ: гора and горе.
  bool are_listed_apart(const Word& a, const Word& b) const;

 private:
  using Text = std::u32string;
  /// What a word is made from: the spellings of roots, and whole words.
  using Origins = std::set<Text>;
  struct Core {
    std::size_t letters = 0;  ///< How much of the word it accounts for.
    Origins roots;
    std::vector<Term> bases;
  };

  /// The word's own term, if it is a dictionary form with a listed root.
  std::optional<Term> listed_term(const Word& word) const;
  std::vector<Term> lemmas_of(const Word& word) const;
  Origins origins_of(const Word& word) const;
  void trace(Term term, Origins& origins, int depth) const;
  Origins other_roots_of(const Text& word, Family listed) const;
  void take_apart(const Text& word, Origins& origins, int depth) const;
  Core best_core(const Text& part, const Text& whole) const;
  Core best_compound(const Text& word) const;
  Core resolve(const Text& stem, const Text& whole) const;
  bool is_tail(std::u32string_view tail, std::size_t suffixes) const;
  Word shared_root(Family family, Term a, Term b) const;

  const Lexicon& lexicon_;
  const Affixes& affixes_;
  std::multimap<Text, Family> families_;  ///< By the spellings of their roots.
};

}  // namespace railhead
