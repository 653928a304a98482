#include "games/brain_train/library.hpp"

#include <fmt/format.h>

#include <set>

#include "core/few.hpp"
#include "games/brain_train/path_card.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {

Library::Library(const Resources& resources)
    : lexicons_{{{resources.lexicons, Language::en}, {resources.lexicons, Language::ru}}},
      folder_(resources.content / "brain-train") {
  for (const std::string_view players : path_card_names) {
    for (const char* side : {"normal", "hard"}) {
      const std::string name = fmt::format("{}-{}", players, side);
      PathCardFile file =
          read_path_card(Toml::open(ContentFile::at(folder_ / "paths" / (name + ".toml")), path_card_kind));
      if (!file.faults.empty()) throw BadInput(file.faults.front().text);
      paths_[name] = std::move(file.card);
    }
  }
}

const PathCard& Library::path(std::string_view name, Side side) const {
  return paths_.at(fmt::format("{}-{}", name, wire::name_of(side)));
}

PathCard Library::path_for(const Choices& choices) const {
  if (const Content* own = choices.find(path_card_kind)) return wire::read<PathCard>(own->body.parsed());
  const auto options = wire::read<Options>(choices.options);
  const int card = options.mode == Mode::competitive ? 3 : std::clamp(choices.seats - 2, 0, 2);
  return path(path_card_names.at(static_cast<std::size_t>(card)), options.side);
}

std::vector<Word> Library::words_for(const Choices& choices) const {
  if (const Content* own = choices.find(deck_kind)) return wire::read<std::vector<Word>>(own->body.parsed());
  const auto options = wire::read<Options>(choices.options);
  const Deck& deck = shelf(options.language).deck;
  return options.children ? deck.for_children : deck.words;
}

const Referee& Library::referee(Language language) const { return shelf(language).referee; }

const Library::Shelf& Library::shelf(Language language) const {
  const std::size_t at = index(language);
  std::call_once(stocked_[at], [&] {
    ContentFile file = ContentFile::at(folder_ / fmt::format("decks/{}.txt", code_of(language)));
    file.language = language;
    shelves_[at].emplace(Shelf{Referee(lexicons_[at]), read_deck(file, lexicons())});
  });
  return *shelves_[at];
}

Definition Library::define(const Choices& choices, const std::vector<Word>& seen) const {
  Definition definition{choices.seats, wire::read<Options>(choices.options), path_for(choices), words_for(choices)};

  std::set<std::u32string> played;
  for (const Word& word : seen) played.insert(word.key());
  for (std::size_t card = 0; card < definition.deck.size(); ++card) {
    if (played.contains(definition.deck[card].key())) definition.discards.push_back(static_cast<Card>(card));
  }
  for (const Station& station : definition.path.stations) {
    definition.known_initials.push_back(referee(definition.options.language).known_initials(station));
  }
  return definition;
}

void check_ranges(const Options& options) {
  const auto is_limit = [](int seconds) { return seconds == 0 || (seconds >= 15 && seconds <= 600); };
  if (!contains(std::array{3, 4, 5, max_gears}, options.gears)) throw BadInput("gears: expected 3, 4, 5 or 7");
  if (options.hints < 0 || options.hints > max_hints) throw BadInput("hints: expected 0, 1 or 2");
  if (options.hourglass_seconds < 15 || options.hourglass_seconds > 180)
    throw BadInput("hourglass_seconds: expected 15 to 180");
  if (!is_limit(options.association_seconds) || !is_limit(options.hint_seconds))
    throw BadInput("a driver's time is 0, or 15 to 600 seconds");
}

}  // namespace railhead::brain_train
