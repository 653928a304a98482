#include "games/brain_train/bots/topic.hpp"

#include <algorithm>

#include "lexicon/relatedness.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t sample_size = 64;
constexpr std::size_t fewest_to_tell = 5;
constexpr float everyday_card_odds = 0.8F;

template <class Item>
std::vector<Item> evenly_from(std::span<const Item> items) {
  const std::size_t count = std::min(sample_size, items.size());
  std::vector<Item> sample;
  sample.reserve(count);
  for (std::size_t at = 0; at < count; ++at) sample.push_back(items[at * items.size() / count]);
  return sample;
}

}  // namespace

std::vector<Word> sample_of(std::span<const Word> deck) { return evenly_from(deck); }

DeckTopic::DeckTopic(const Lexicon& lexicon, const std::vector<Word>& sample, const Word& secret) : lexicon_(lexicon) {
  for (const Word& word : sample) {
    const auto term = lexicon.term_of(word);
    if (term && word != secret && lexicon.is_concept(*term)) deck_.push_back(*term);
  }
  if (deck_.size() < fewest_to_tell) return;

  std::vector<Term> everyday;
  for (std::size_t noun = 0; noun < lexicon.nouns().size(); ++noun) {
    if (lexicon.nouns()[noun].card_odds >= everyday_card_odds) everyday.push_back(static_cast<Term>(noun));
  }
  everyday_ = evenly_from<Term>(everyday);
}

float DeckTopic::mean_cosine(Term term, const std::vector<Term>& others) const {
  float sum = 0;
  for (const Term other : others) sum += lexicon_.cosine(term, other);
  return sum / static_cast<float>(others.size());
}

float DeckTopic::closeness(const Word& word) const {
  if (everyday_.empty()) return 0;
  const std::vector<Term> concepts = concepts_of(lexicon_, word);
  return concepts.empty() ? 0 : mean_cosine(concepts.front(), deck_) - mean_cosine(concepts.front(), everyday_);
}

}  // namespace railhead::brain_train
