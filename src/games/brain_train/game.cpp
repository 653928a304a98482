#include "games/brain_train/game.hpp"

#include "games/brain_train/match.hpp"
#include "games/brain_train/rules/modes/mode.hpp"

namespace railhead::brain_train {
namespace {

/// Bounds the numbers of a stored game, so that no sum of them overflows.
constexpr int largest_stored_number = 100'000;

/// What today's lobby offers.
void check_ranges(const Options& options) {
  const auto is_limit = [](int seconds) { return seconds == 0 || (seconds >= 15 && seconds <= 600); };
  if (!contains(std::array{3, 4, 5, max_gears}, options.gears)) throw BadInput("gears: expected 3, 4, 5 or 7");
  if (options.hints < 0 || options.hints > max_hints) throw BadInput("hints: expected 0, 1 or 2");
  if (options.hourglass_seconds < 15 || options.hourglass_seconds > 180)
    throw BadInput("hourglass_seconds: expected 15 to 180");
  if (!is_limit(options.association_seconds) || !is_limit(options.hint_seconds))
    throw BadInput("a driver's time is 0, or 15 to 600 seconds");
}

/// The first release stored no supplies, and gave these. They must stay so, whatever the modes come to give.
Supplies first_release_supplies(const Options& options) {
  if (options.mode == Mode::competitive) return {0, {{{0, 1}, {1, 1}}}};
  return {options.gears, {{{options.hints, options.hints}, {0, 0}}}};
}

/// A definition may come from a file, and from other rules than today's. So this asks only that it be safe to play.
void check_safe(const Definition& definition) {
  const Options& options = definition.options;
  const auto& [gears, hints] = *definition.supplies;
  for (const int number : {gears, hints[0][0], hints[0][1], hints[1][0], hints[1][1], options.hourglass_seconds,
                           options.association_seconds, options.hint_seconds}) {
    if (number < 0 || number > largest_stored_number) throw BadInput("options: a number is out of range");
  }
  if (definition.seats < 2 * mode_of(definition).teams() || definition.seats > max_seats)
    throw BadInput("seats: not a number that can play");
  if (definition.deck.size() < 2) throw BadInput("deck: too few words");
  if (!definition.rota.empty() && std::ssize(definition.rota) != definition.seats)
    throw BadInput("rota: there must be a player for each seat");
  for (const Seat seat : definition.past_drivers) {
    if (!SeatSet::all(definition.seats).has(seat)) throw BadInput("past_drivers: no such seat");
  }

  const auto [shortest, longest] = std::ranges::minmax(definition.deck, {}, &Word::size);
  if (shortest.empty() || longest.size() > Cells{}.size()) throw BadInput("deck: a word does not fit the cells");
  for (const Card card : definition.discards) {
    if (index(card) >= definition.deck.size()) throw BadInput("discards: no such card");
  }

  if (definition.routes() == 0 || std::ssize(definition.known_initials) != definition.routes())
    throw BadInput("path: stations are missing");
  for (const Station& station : definition.path.stations) {
    if (station.names_a_cell() && (station.number < 1 || station.number > std::ssize(shortest)))
      throw BadInput("path: no such cell");
    if (station.attempts() < 1) throw BadInput("path: a station allows no attempt");
  }
}

}  // namespace

void BrainTrain::check_options(const json::value& options) const {
  const auto read = wire::read<Options>(options);
  check_ranges(read);
  library_.language(read.language);
  if (read.topic && !library_.has_topic(*read.topic)) wire::fail_unknown("topic", *read.topic);
}

MaybeRefusal BrainTrain::check_seats(const Choices& choices) const {
  const auto options = wire::read<Options>(choices.options);
  if (!rules_of(options.mode).can_seat(choices.seats)) return refuse("team_sizes");

  const LanguageSet& language = library_.language(options.language);
  const Content* deck = choices.find(deck_kind);
  if (deck == nullptr && language.deck.empty() && language.topic(options.topic) == nullptr) return refuse("needs_deck");
  if (choices.bots > 0 && !language.lexicon) return refuse("no_bots_in_language");
  return allowed;
}

RawJson BrainTrain::preview(const Choices& choices) const {
  return {wire::to_json(
      Preview{library_.path_for(choices), library_.languages(), house_rule_for(library_.lengths_for(choices))})};
}

RawJson BrainTrain::define(const Choices& choices, const RawJson& memory) const {
  return {wire::to_json(library_.define(choices, read_memory(memory)))};
}

std::unique_ptr<Match> BrainTrain::open(const json::value& stored) const {
  auto definition = std::make_shared<Definition>(wire::read<Definition>(stored));
  const LanguageSet& language = library_.language(definition->options.language);
  library_.complete(*definition);
  if (!definition->supplies) definition->supplies = first_release_supplies(definition->options);
  check_safe(*definition);
  return make_match(definition, language, library_.referee(definition->options.language));
}

}  // namespace railhead::brain_train
