#include "games/brain_train/inspection.hpp"

#include <fmt/format.h>

#include "content/toml.hpp"
#include "games/brain_train/path_card.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {
namespace {

constexpr std::size_t most_remarks = 1000;

RawJson listed(const std::vector<Deck::Remark>& remarks) {
  wire::Writer out;
  out.open_array();
  for (const Deck::Remark& remark : std::span(remarks).first(std::min(remarks.size(), most_remarks))) {
    out.raw(wire::object("line", remark.line, "text", remark.text, "why", remark.why));
  }
  return {out.close_array().take()};
}

}  // namespace

Inspection inspect_deck(const ContentFile& file, const Library& library) {
  Deck deck = read_deck(file, library.lexicons());
  if (std::ssize(deck.words) > most_cards) deck.fault = refuse("too_many_words").with("limit", most_cards);

  Inspection found{.summary = fmt::format("a deck of {} words", deck.words.size()), .text = write_deck(deck)};
  found.content.label = {wire::object("name", deck.name, "language", deck.language, "words", std::ssize(deck.words))};
  found.content.options = {wire::object("language", deck.language)};
  found.details = {wire::object("words", deck.words, "file", found.text, "dropped", listed(deck.dropped),
                                "dropped_count", std::ssize(deck.dropped), "warnings", listed(deck.warnings),
                                "warning_count", std::ssize(deck.warnings))};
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
      .content = {.label = {wire::object("name", card.name, "mode", mode, "stations", std::ssize(card.stations))},
                  .options = {wire::object("mode", mode)},
                  .body = faults.empty() ? RawJson{wire::to_json(card)} : RawJson{}},
      .faults = std::move(faults),
      .summary = fmt::format("a {} path card of {} stations", wire::name_of(mode), card.stations.size()),
      .text = root.source(),
  };
}

}  // namespace railhead::brain_train
