#include "lexicon/relatedness.hpp"

#include <algorithm>
#include <cmath>

#include "core/few.hpp"

namespace railhead {
namespace {

// How often a person's association is found each way. Set by judgement, not fitted.
constexpr float in_own_row = 0.50F;
constexpr float in_its_row = 0.20F;
constexpr float in_a_gloss = 0.30F;  // times the gloss's own small weight
constexpr float two_links_away = 0.20F;
constexpr float alike_in_meaning = 0.10F;

/// How much a word's strength counts when the noun has a row of clues that leaves it out.
constexpr float not_among_the_clues = 0.15F;

bool can_be_read_as(const Lexicon& lexicon, const Word& word, Label label) {
  return std::ranges::any_of(lexicon.readings(word),
                             [&](Reading reading) { return lexicon.labelled(reading.term, label); });
}

/// How readily a word comes to mind unprompted, from 0 to 1. Gollum calls a ring to mind, but a ring seldom Gollum.
float readiness(const Lexicon& lexicon, Term term) {
  if (index(term) < lexicon.nouns().size()) return std::min(1.0F, 1.5F * lexicon.nouns()[index(term)].card_odds);
  constexpr float least = 0.005F;
  const float evoked = lexicon.about(term).evoked;
  return least + 0.5F * evoked / (evoked + 1);
}

/// The lexicon has them for nouns of the rulebook's lengths. For longer and shorter ones they are estimated.
lexicon_format::Noun facts_about(const Lexicon& lexicon, Term term) {
  if (index(term) < lexicon.nouns().size()) return lexicon.nouns()[index(term)];
  // These follow the listed nouns' medians.
  const float evoked = lexicon.about(term).evoked;
  const float familiarity = evoked * evoked / (evoked * evoked + 0.6F);
  return {.card_odds = 0.011F + 1.5F * familiarity, .playable = 0.35F, .crowding = 10};
}

void add_concepts(const Lexicon& lexicon, const Word& word, std::vector<Term>& concepts) {
  for (const Reading reading : lexicon.readings(word)) {
    if (lexicon.is_concept(reading.term) && !contains(concepts, reading.term)) concepts.push_back(reading.term);
  }
}

/// One letter dropped, added, changed, or swapped with the next.
std::vector<std::u32string> typos_of(const std::u32string& word, const Alphabet& alphabet) {
  std::vector<std::u32string> typos;
  for (std::size_t at = 1; at <= word.size(); ++at) {
    for (const char32_t letter : alphabet.letters) {
      typos.push_back(std::u32string(word).insert(at, 1, letter));
      typos.push_back(std::u32string(word).replace(at, 1, 1, letter));
    }
    typos.push_back(std::u32string(word).erase(at, 1));
    if (at + 1 < word.size()) typos.push_back(std::u32string(word).replace(at, 2, {word[at + 1], word[at]}));
  }
  return typos;
}

/// The best-linked concept among those that share the most first letters with the word: at least five, and all but its
/// last three. Any less, and Narnia would be taken for a narwhal.
std::optional<Term> concept_starting_alike(const Lexicon& lexicon, const std::u32string& word) {
  const auto ordered = lexicon.concepts_in_order();
  for (std::size_t length = word.size(); length >= 5 && length + 3 >= word.size(); --length) {
    const auto alike = std::ranges::equal_range(ordered, word.substr(0, length), {}, [&](Term term) {
      return lexicon.key(lexicon.spelling(term)).substr(0, length);
    });
    if (!alike.empty()) return std::ranges::max(alike, {}, [&](Term term) { return lexicon.about(term).degree; });
  }
  return std::nullopt;
}

void add_alike_in_meaning(const Lexicon& lexicon, Term term, std::size_t count, std::vector<Suggestion>& words) {
  std::vector<std::pair<float, Term>> near;
  for (const Term other : lexicon.concepts_in_order()) {
    if (other != term && lexicon.labelled(other, Label::everyday))
      near.emplace_back(lexicon.cosine(term, other), other);
  }
  const auto last = near.begin() + static_cast<std::ptrdiff_t>(std::min(count, near.size()));
  std::partial_sort(near.begin(), last, near.end(), std::greater{});
  for (auto one = near.begin(); one != last; ++one) {
    words.push_back({lexicon.spelling(one->second), 0.01F * std::exp(lexicon_format::sharpness * (one->first - 1))});
  }
}

}  // namespace

std::vector<Term> concepts_of(const Lexicon& lexicon, const Word& word) {
  std::vector<Term> concepts;
  add_concepts(lexicon, word, concepts);
  if (!concepts.empty()) return concepts;

  const std::u32string key = lexicon.key(word);
  if (const std::size_t hyphen = key.find(U'-'); hyphen != std::u32string::npos) {
    add_concepts(lexicon, Word{key.substr(0, hyphen)}, concepts);
    add_concepts(lexicon, Word{key.substr(hyphen + 1)}, concepts);
  } else if (key.size() >= 5 && key.size() <= 20 && lexicon.readings(word).empty()) {
    for (const std::u32string& typo : typos_of(key, lexicon.alphabet())) add_concepts(lexicon, Word{typo}, concepts);
  }
  if (!concepts.empty()) return concepts;
  if (const auto alike = concept_starting_alike(lexicon, key)) concepts.push_back(*alike);
  return concepts;
}

float card_odds_of(const Lexicon& lexicon, Term term) { return facts_about(lexicon, term).card_odds; }

Evocation::Evocation(const Lexicon& lexicon, const Word& association)
    : lexicon_(lexicon), concepts_(concepts_of(lexicon, association)), by_links_(lexicon.concepts_in_order().size()) {
  const auto each_link = [&](Term from, auto visit) {
    const auto links = lexicon.links(from);
    for (std::size_t at = 0; at < links.size(); ++at) visit(lexicon.neighbours(from)[at], links[at]);
  };
  const auto add = [&](Term noun, float chance) {
    if (index(noun) < by_links_.size()) by_links_[index(noun)] += chance;
  };
  for (const Term said : concepts_) {
    each_link(said, [&](Term near, const lexicon_format::Link& link) {
      const lexicon_format::Concept& about = lexicon.about(near);
      add(near,
          in_own_row * link.backward + in_its_row * link.forward / (about.evoked + 0.3F) + in_a_gloss * link.gloss);
      const float onward = two_links_away * link.weight() / about.degree;
      each_link(near, [&](Term far, const lexicon_format::Link& second) {
        add(far, onward * second.weight() / (lexicon.about(far).degree + 0.3F));
      });
    });
  }
}

float Evocation::likelihood(Term noun) const {
  if (concepts_.empty()) return 1;
  const lexicon_format::Noun facts = facts_about(lexicon_, noun);
  float by_meaning = 0;
  for (const Term said : concepts_) {
    by_meaning += lexicon_.about(said).popularity * std::exp(lexicon_format::sharpness * lexicon_.cosine(noun, said));
  }
  return (by_links_[index(noun)] + alike_in_meaning * by_meaning / facts.crowding) / facts.playable;
}

float Evocation::likelihood(const Word& word) const {
  if (concepts_.empty()) return 1;
  float best = 0;
  for (const Term term : concepts_of(lexicon_, word)) best = std::max(best, likelihood(term));
  return best > 0 ? best : lexicon_.about(concepts_.front()).popularity;
}

std::vector<Suggestion> associations_of(const Lexicon& lexicon, const Word& word, bool far) {
  std::vector<Suggestion> words;
  const auto own = lexicon.term_of(word);
  const auto concepts = own && lexicon.is_concept(*own) ? std::vector{*own} : concepts_of(lexicon, word);
  if (concepts.empty()) return words;

  const Term term = concepts.front();
  const bool noun = index(term) < lexicon.nouns().size();
  const std::vector<Word> row = noun ? lexicon.row(term) : std::vector<Word>{};
  const std::vector<Word> clues = noun ? lexicon.clues(term) : std::vector<Word>{};
  std::vector<std::vector<Term>> row_concepts(row.size());
  for (std::size_t rank = 0; rank < row.size(); ++rank) add_concepts(lexicon, row[rank], row_concepts[rank]);

  for (std::size_t at = 0; at < lexicon.neighbours(term).size(); ++at) {
    const Term other = lexicon.neighbours(term)[at];
    const lexicon_format::Link& link = lexicon.links(term)[at];
    // The row has the form that people say: "совковая", not "совковый".
    const auto said = std::ranges::find_if(row_concepts, [&](const auto& terms) { return contains(terms, other); });
    const Word spelling = said == row_concepts.end() ? lexicon.spelling(other)
                                                     : row[static_cast<std::size_t>(said - row_concepts.begin())];
    const float strength = link.forward + link.backward * readiness(lexicon, other) + link.gloss / 2;
    const bool listed = contains(clues, spelling);
    const float weight = listed || clues.empty() ? 1 : not_among_the_clues;
    words.push_back({spelling, weight * strength, listed, link.forward > 0});
  }
  if (far || row.empty()) add_alike_in_meaning(lexicon, term, far ? 3000 : 60, words);

  std::erase_if(words, [&](const auto& one) { return is_rude(lexicon, one.word); });
  std::ranges::stable_sort(words, std::greater{}, &Suggestion::strength);
  return words;
}

bool is_rude(const Lexicon& lexicon, const Word& word) { return can_be_read_as(lexicon, word, Label::rude); }

bool is_grown_up(const Lexicon& lexicon, const Word& word) { return can_be_read_as(lexicon, word, Label::grown_up); }

}  // namespace railhead
