#include "games/brain_train/library.hpp"

#include <fmt/format.h>

#include <set>

#include "core/few.hpp"
#include "core/refusal.hpp"
#include "games/brain_train/path_card.hpp"

namespace railhead::brain_train {
namespace {

Deck read_deck(const Resources& resources, Language language) {
  return parse_deck(read_text(resources.content / fmt::format("brain-train/decks/{}.txt", code_of(language))),
                    language);
}

}  // namespace

Library::Library(const Resources& resources)
    : referees_{{{resources.lexicons, Language::en}, {resources.lexicons, Language::ru}}},
      decks_{read_deck(resources, Language::en), read_deck(resources, Language::ru)} {
  for (const char* players : {"two", "three", "four", "competitive"}) {
    for (const char* side : {"normal", "hard"}) {
      const std::string name = fmt::format("{}-{}", players, side);
      paths_[name] = read_path_card(resources.content / fmt::format("brain-train/paths/{}.toml", name)).card;
    }
  }
}

const PathCard& Library::path_for(const Options& options, int seats) const {
  const char* team = seats <= 2 ? "two" : seats == 3 ? "three" : "four";
  return paths_.at(fmt::format("{}-{}", options.mode == Mode::competitive ? "competitive" : team,
                               options.side == Side::hard ? "hard" : "normal"));
}

Definition Library::define(const Options& options, int seats, const PathCard& path,
                           const std::vector<Word>& seen) const {
  const Deck& deck = decks_[index(options.language)];
  Definition definition{seats, options, path, options.children ? deck.for_children : deck.words};

  std::set<std::u32string> played;
  for (const Word& word : seen) played.insert(word.key());
  for (std::size_t card = 0; card < definition.deck.size(); ++card) {
    if (played.contains(definition.deck[card].key())) definition.discards.push_back(static_cast<Card>(card));
  }
  for (const Station& station : path.stations)
    definition.known_initials.push_back(referee(options.language).known_initials(station));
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
