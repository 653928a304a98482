#include "lexicon/lexicon.hpp"

#include <charconv>

#include "text/utf8.hpp"

namespace railhead {

namespace format = lexicon_format;

namespace {

/// Where each run starts, and where the last ends.
std::vector<std::uint32_t> starts_of_runs(const format::Numbers& lengths) {
  std::vector<std::uint32_t> starts(lengths.size() + 1);
  for (std::size_t at = 0; at < lengths.size(); ++at) starts[at + 1] = starts[at] + lengths[at];
  return starts;
}

}  // namespace

Lexicon::Lexicon(Bytes file, Alphabet alphabet, Affixes affixes)
    : file_(std::move(file)),
      alphabet_(std::move(alphabet)),
      affixes_(std::move(affixes)),
      sections_(file_.view),
      forms_(sections_),
      spellings_(sections_.lists<char>("spellings")),
      labels_(sections_.array<std::uint8_t>("labels")),
      translations_(sections_.lists<char>("translations")),
      families_(sections_.lists<Family>("families")),
      allomorphs_(sections_.lists<char>("allomorphs")),
      concepts_(sections_.array<format::Concept>("concepts")),
      alphabetical_(sections_.array<Term>("alphabetical")),
      vectors_(sections_.array<format::Vector>("vectors")),
      neighbours_(sections_.array<Term>("neighbours")),
      neighbour_starts_(starts_of_runs(sections_.numbers("neighbours_lengths"))),
      links_{sections_.array<float>("link_weights"), sections_.numbers("link_forwards"),
             sections_.numbers("link_backwards"), sections_.numbers("link_glosses")},
      nouns_(sections_.array<format::Noun>("nouns")),
      letters_(sections_.array<format::Letters>("letters")),
      rows_(sections_.lists<char>("rows")),
      clues_(sections_.lists<char>("clues")) {}

Word Lexicon::spelling(Term term) const {
  return is_concept(term) ? Word{text(spellings_, index(term))} : Word{forms_.spelling(term)};
}

std::optional<Term> Lexicon::term_of(const Word& word) const {
  for (const Reading reading : readings(word)) {
    if (!reading.is(Is::proper) && is_spelt(reading.term, word)) return reading.term;
  }
  return std::nullopt;
}

WordClasses Lexicon::classes_of(const Word& word) const {
  Reading any;
  for (const Reading reading : readings(word)) any.bits |= reading.bits;
  return {any.is(Is::noun), any.is(Is::adjective), any.is(Is::verb), any.is(Is::living)};
}

float Lexicon::cosine(Term a, Term b) const {
  const format::Vector& first = vectors_[index(a)];
  const format::Vector& second = vectors_[index(b)];
  // The first loop fills whole SIMD registers, or GCC would not use them.
  constexpr std::size_t whole = sizeof(format::Vector) / 16 * 16;
  int sum = 0;
  for (std::size_t at = 0; at < whole; ++at) sum += first[at] * second[at];
  for (std::size_t at = whole; at < first.size(); ++at) sum += first[at] * second[at];
  return static_cast<float>(sum) / (127 * 127);
}

std::string_view Lexicon::text(const Texts& texts, std::size_t at) {
  const std::span<const char> letters = texts[at];
  return {letters.data(), letters.size()};
}

std::vector<Word> Lexicon::words(const Texts& texts, std::size_t at) {
  std::vector<Word> found;
  for (const std::string_view word : split(text(texts, at), ' ')) {
    if (!word.empty()) found.emplace_back(word);
  }
  return found;
}

std::vector<Word> Lexicon::words_around(const Texts& texts, Term noun) const {
  std::vector<Word> found;
  for (const std::string_view word : split(text(texts, index(noun)), ' ')) {
    if (word.starts_with('\t')) {
      std::size_t place = 0;
      std::from_chars(word.data() + 1, word.data() + word.size(), place);
      found.push_back(spelling(neighbours(noun)[place]));
    } else if (!word.empty()) {
      found.emplace_back(word);
    }
  }
  return found;
}

}  // namespace railhead
