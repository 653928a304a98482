// The lexicon file, which tools/lexicon writes at set-up: a header naming sections, then little-endian arrays.
//
// Terms (dictionary forms) are numbered so that the nouns a bot may guess come first, then the other concepts (words
// with a meaning attached), then the rest. packed.hpp has the arrays that are not plain, and forms.hpp the forms.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace railhead::lexicon_format {

inline constexpr std::string_view magic = "RHLEX002";
inline constexpr std::size_t header_bytes = 2048;

struct SectionEntry {
  std::array<char, 24> name;
  std::uint32_t offset;
  std::uint32_t bytes;
};

enum class Is : std::uint8_t {
  noun = 1,
  adjective = 2,
  verb = 4,
  other = 8,
  proper = 16,
  living = 32,
  slang = 64,      ///< On our own list.
  informal = 128,  ///< Marked so by a dictionary.
};

enum class Label : std::uint8_t {
  rude = 1,
  simple = 2,  ///< It only looks as if it had parts.
  everyday = 4,
  grown_up = 8,  ///< Not for a table with children's words.
};

struct Concept {
  float popularity;  ///< Its share of all associations.
  float degree;      ///< The weight of all its links.
  float evoked;      ///< The sum of its shares in other words' rows.
};

struct Link {
  float forward;   ///< The neighbour's share of this word's row.
  float backward;  ///< This word's share of the neighbour's row.
  float gloss;

  float weight() const { return forward + backward + gloss; }
};

struct Noun {
  float card_odds;  ///< How likely it is to be on a card, unnormalised.
  float playable;   ///< The share of its associations that begin with one of its letters.
  float crowding;   ///< The mean of exp(sharpness × cosine) over all associations.
};

/// A noun's letters as places in the alphabet from 1, then zeros.
using Letters = std::array<std::uint8_t, 8>;

/// A unit vector times 127.
using Vector = std::array<std::int8_t, 100>;
inline constexpr float sharpness = 9;

}  // namespace railhead::lexicon_format
