#include "games/brain_train/solo/ride.hpp"

#include <algorithm>

#include "games/brain_train/bots/bot.hpp"
#include "games/brain_train/review.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

constexpr Seat solo_driver{0};
constexpr Seat solo_guesser{1};

/// Stands in for chance, so that the cards come in the order of their scripts.
std::uint32_t always_the_top_card() { return 0; }

}  // namespace

SoloRide::SoloRide(const Library& library, SoloLine line, Role person)
    : scripts_(std::move(line.scripts)), referee_(library.referee(line.language)) {
  definition_.solo = true;
  definition_.seats = 2;
  definition_.options.language = line.language;
  definition_.options.gears = line.supplies.gears;
  definition_.supplies = line.supplies;
  definition_.path.stations = std::move(line.stations);
  for (const RouteScript& one : scripts_) definition_.deck.push_back(one.secret);
  library.complete(definition_);
  // A script is written for its station, so no rule is waived.
  definition_.known_initials.assign(scripts_.size(), Word{definition_.alphabet->letters});
  state_ = initial_state(definition_);

  attendance_.people.add(person == Role::driver ? solo_driver : solo_guesser);
  attendance_.bots = SeatSet::all(definition_.seats) - attendance_.people;
  attendance_.host = solo_driver;
  act_as(solo_driver, NameDriver{solo_driver});
}

MaybeRefusal SoloRide::act_as(Seat seat, Action action) {
  review(referee_, definition_, state_, action);
  Chance chance = Chance::from(always_the_top_card);
  GamePlay play{.definition = definition_, .state = state_, .chance = chance, .attendance = attendance_};
  if (auto refusal = act(play, seat, action)) return with_reason(std::move(*refusal), action);
  return allowed;
}

const RouteScript& SoloRide::script() const { return scripts_.at(static_cast<std::size_t>(state_.route->number)); }

std::optional<Cell> SoloRide::spare_cell() const {
  const Route& route = *state_.route;
  const std::vector<ScriptedClue>& clues = script().clues;
  for (std::size_t at = 0; at < route.secret.size(); ++at) {
    const auto cell = static_cast<Cell>(at);
    if (!route.cells[at] && std::ranges::find(clues, cell, &ScriptedClue::cell) == clues.end()) return cell;
  }
  return std::nullopt;
}

MaybeRefusal SoloRide::follow_script() {
  if (state_.phase() == Phase::association) return associate(script().clues.at(state_.route->associations.size()));
  if (state_.hint == Hint::idea) return act_as(solo_driver, GiveIdea{script().idea.value_or(Word{}), true});
  if (state_.hint != Hint::letter) return allowed;
  const auto cell = spare_cell();
  if (!cell) return refuse("no_spare_letter");
  return act_as(solo_driver, GiveLetter{*cell});
}

MaybeRefusal SoloRide::guess(const SoloMove& move) {
  const Action action = std::visit([](const auto& chosen) { return Action{chosen}; }, move);
  const Prompt before = state_.prompt;
  if (auto refusal = act_as(solo_guesser, action)) return refusal;
  const bool letter_lapsed = std::holds_alternative<CallHint>(move) && state_.prompt == before;
  if (letter_lapsed) return refuse("no_spare_letter");
  return follow_script();
}

MaybeRefusal SoloRide::associate(const ScriptedClue& clue) {
  return act_as(solo_driver, Associate{clue.cell, clue.word, clue.anyway});
}

MaybeRefusal SoloRide::pass() { return act_as(solo_guesser, Pass{}); }

MaybeRefusal SoloRide::let_bot_answer() {
  Chance chance = Chance::seeded(0);
  const Sight sight = sight_of(definition_, state_, solo_guesser, attendance_);
  const Action action = decide(*referee_, sight, Level::strong, chance).action;
  const auto* answer = std::get_if<Answer>(&action);
  return answer != nullptr ? act_as(solo_guesser, Answer{answer->word, true}) : pass();
}

SeatView SoloRide::seat_view() const {
  return seat_view_of(definition_, state_, *attendance_.people.begin(), attendance_);
}

}  // namespace railhead::brain_train
