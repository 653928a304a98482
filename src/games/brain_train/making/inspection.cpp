#include "games/brain_train/making/inspection.hpp"

#include <fmt/format.h>

#include "content/toml.hpp"
#include "games/brain_train/making/deck.hpp"
#include "games/brain_train/making/path_card.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t most_remarks = 1000;

// The table options that content needs.
struct DeckOptions {
  Language language;
};
RAILHEAD_WIRE(DeckOptions, language)

struct PathOptions {
  Mode mode{};
};
RAILHEAD_WIRE(PathOptions, mode)

std::vector<Remark> first_remarks(const std::vector<Remark>& remarks) {
  const auto first = std::span(remarks).first(std::min(remarks.size(), most_remarks));
  return {first.begin(), first.end()};
}

/// An upload that is too large to read is a deck of too many words.
Deck read_or_refuse(const ContentFile& file, const Languages& languages) {
  try {
    return read_deck(file, languages);
  } catch (const BadInput& error) {
    if (!file.upload || error.flaw() != Flaw::too_large) throw;
    return {.language = file.language.value_or(Language{}),
            .fault = refuse("too_many_words").with("limit", most_cards)};
  }
}

template <class List>
int count_of(const List& list) {
  return static_cast<int>(list.size());
}

}  // namespace

Inspection inspect_deck(const ContentFile& file, const Languages& languages, const Library& library) {
  Deck deck = read_or_refuse(file, languages);
  if (std::ssize(deck.words) > most_cards) deck.fault = refuse("too_many_words").with("limit", most_cards);

  Inspection found{.summary = fmt::format("a deck of {} words", deck.words.size()),
                   .text = write_deck(deck, languages)};
  found.content.label = {
      wire::to_json(DeckLabel{deck.name, deck.language, count_of(deck.words), house_rule_for(lengths_of(deck.words))})};
  found.content.options = {wire::to_json(DeckOptions{deck.language})};
  found.details = {wire::to_json(DeckDetails{
      deck.words, found.text, first_remarks(deck.dropped), count_of(deck.dropped), first_remarks(deck.warnings),
      count_of(deck.warnings), library.languages(), deck.letters, deck.sources})};
  if (deck.fault) {
    found.faults.push_back({*deck.fault, fmt::format("{}: {}", file.name, in_english(*deck.fault))});
  } else {
    found.content.body = {wire::to_json(deck.words)};
  }
  return found;
}

Inspection inspect_path_card(const ContentFile& file) {
  const Toml root = Toml::open(file, path_card_kind);
  auto [mode, card, faults] = read_path_card(root);
  return {
      .content = {.label = {wire::to_json(PathLabel{card.name, mode, count_of(card.stations)})},
                  .options = {wire::to_json(PathOptions{mode})},
                  .body = faults.empty() ? RawJson{wire::to_json(card)} : RawJson{}},
      .faults = std::move(faults),
      .summary = fmt::format("a {} path card of {} stations", wire::name_of(mode), card.stations.size()),
      .text = root.source(),
  };
}

}  // namespace railhead::brain_train
