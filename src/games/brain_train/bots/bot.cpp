#include "games/brain_train/bots/bot.hpp"

#include <algorithm>

#include "games/brain_train/bots/driver.hpp"

namespace railhead::brain_train {
namespace {

using namespace std::chrono_literals;

/// The first of these that the seat may do is what is due.
std::optional<Verb> due_verb(const Sight& sight) {
  using enum Verb;
  for (const Verb verb : {volunteer, name_driver, choose, mark, associate, give_idea, give_letter, pass}) {
    if (sight.own.may(verb)) return verb == pass ? answer : verb;
  }
  if (sight.own.asked_to_propose && sight.view.phase != Phase::hint) return propose;
  return std::nullopt;
}

Puzzle puzzle_of(const Sight& sight) {
  const RouteView& route = *sight.view.route;
  Puzzle puzzle{.lengths = sight.lengths, .known_words = sight.known_words};
  std::ranges::copy(route.cells, puzzle.cells.begin());
  if (route.idea) puzzle.associations.push_back(*route.idea);
  for (const Association& association : route.associations) puzzle.associations.push_back(association.word);
  for (const Attempt& answer : route.answers) {
    if (answer.word) puzzle.wrong.push_back(*answer.word);
  }
  return puzzle;
}

Task task_of(const Sight& sight) {
  return {*sight.own.card,
          puzzle_of(sight),
          {sight.own.cells, sight.own.initials, sight.own.required, sight.own.waived},
          sight.station,
          sight.for_children,
          sight.topic,
          true};
}

/// A hint is worth about a gear. It is spent when the attempt would likely fail, more readily when failing is dear,
/// less when the station pays for going without, and at most once an attempt.
std::optional<Hint> hint_to_call(const Sight& sight, float chance, float enough) {
  const RouteView& route = *sight.view.route;
  const auto opened = std::ranges::count_if(route.cells, [](auto cell) { return cell.has_value(); });
  const auto by_hint = std::ranges::count_if(route.cells, [](auto cell) { return cell && cell->by == OpenedBy::hint; });
  if (by_hint + (route.idea ? 1 : 0) >= route.attempt) return std::nullopt;

  const Condition condition = sight.station.condition;
  const bool last_chance = route.attempt == route.attempts || sight.view.gears == route.attempt;
  if (last_chance || sight.station.when == When::failure || condition == Condition::no_hints_left) enough *= 1.6F;
  if (condition == Condition::each_hint_used || (condition == Condition::no_hints_used && !last_chance)) enough /= 3;
  if (chance >= enough) return std::nullopt;

  // With as many letters open as the shortest word has, a Letter may have no cell left.
  if (contains(sight.own.hints, Hint::letter) && opened < sight.lengths.shortest) return Hint::letter;
  if (contains(sight.own.hints, Hint::idea)) return Hint::idea;
  return std::nullopt;
}

Thought reasoning(const Referee& referee, const Task& task, const Clue& clue) {
  return {{},
          About::association,
          clue.word,
          as_candidates(best_guesses(referee, with_clue(referee, task, clue), Level::normal))};
}

// The first attempt's hint is left for the team to ask for.
Decision drive(const Referee& referee, const Sight& sight, Level level, Chance& chance) {
  const Task task = task_of(sight);
  const auto clue = choose_association(referee, task, level, chance);
  if (!clue) return {GiveUp{}};
  if (const auto hint = hint_to_call(sight, clue->chance, sight.view.route->attempt == 1 ? 0 : 0.3F))
    return {CallHint{*hint}};
  return {Associate{clue->cell, clue->word, true}, reasoning(referee, task, *clue)};
}

/// It keeps them all if nothing else is left to say.
void drop_grown_up_words(const Lexicon& lexicon, std::vector<WordGuess>& guesses) {
  const auto grown_up = [&](const WordGuess& guess) { return is_grown_up(lexicon, guess.word); };
  if (!std::ranges::all_of(guesses, grown_up)) std::erase_if(guesses, grown_up);
}

// A wrong answer costs what a pass does, so it still tries one by the letters when it knows no association.
Decision guess(const Referee& referee, const Sight& sight, Level level, Chance& chance, bool deciding) {
  const Puzzle puzzle = puzzle_of(sight);
  std::vector<Word> unknown = puzzle.associations;
  std::erase_if(unknown, [&](const Word& word) { return !concepts_of(referee.lexicon(), word).empty(); });

  std::vector<WordGuess> guesses = best_guesses(referee, puzzle, level);
  if (sight.for_children) drop_grown_up_words(referee.lexicon(), guesses);
  if (const auto hint = hint_to_call(sight, guesses.front().chance, deciding ? 0.33F : 0))
    return {CallHint{*hint}, std::nullopt, unknown};

  const Word word = settle_on(guesses, level, chance).word;
  Thought why{{}, About::answer, word, as_candidates(guesses)};
  if (deciding) return {Answer{word, true}, std::move(why), unknown};
  return {Propose{word}, std::move(why), unknown};
}

/// It gives up an Idea before a Letter and either before a gear, and gains a Letter first.
Token pick(const ChoiceView& choice) {
  return choice.kind == ChoiceKind::gain ? choice.options.back() : choice.options[0];
}

}  // namespace

Sight sight_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance) {
  return {seat,
          view_of(definition, state, attendance),
          seat_view_of(definition, state, seat, attendance),
          state.route ? station_of(definition, *state.route) : Station{},
          !attendance.people.empty(),
          definition.options.children,
          definition.lengths,
          definition.known_words,
          state.route && state.route->driver == seat ? sample_of(definition.deck) : std::vector<Word>{}};
}

std::optional<Millis> pace_of(const Sight& sight) {
  const auto verb = due_verb(sight);
  if (!verb) return std::nullopt;
  // A table takes at least 85% of a pace, so whoever demanded the hint has their whole time to take it back.
  const bool demanded = sight.view.hint && !sight.own.may(Verb::take_back_hint) && sight.people_play;
  if (demanded) return 6000ms;
  return verb == Verb::answer ? 4000ms : verb == Verb::associate ? 2800ms : 1800ms;
}

Decision decide(const Referee& referee, const Sight& sight, Level level, Chance& chance) {
  switch (*due_verb(sight)) {
    case Verb::volunteer: return {Volunteer{}};
    case Verb::name_driver: return {NameDriver{sight.seat}};
    case Verb::choose: return {Choose{pick(*sight.view.choice)}};
    case Verb::mark: return {Mark{Heard::unheard}};
    case Verb::associate: return drive(referee, sight, level, chance);
    case Verb::give_letter: return {GiveLetter{choose_letter(referee, task_of(sight))}};
    case Verb::give_idea: {
      const Task task = task_of(sight);
      const auto clue = choose_idea(referee, task, level, chance);
      if (!clue) return {GiveUp{}};
      return {GiveIdea{clue->word, true}, reasoning(referee, task, *clue)};
    }
    default: return guess(referee, sight, level, chance, sight.own.may(Verb::pass));
  }
}

Decision stand_aside(const Sight& sight) {
  if (sight.own.may(Verb::volunteer)) return {Volunteer{}};
  if (sight.own.may(Verb::name_driver)) return {NameDriver{sight.seat}};
  if (sight.own.may(Verb::choose)) return {Choose{pick(*sight.view.choice)}};
  if (sight.own.may(Verb::mark)) return {Mark{Heard::unheard}};
  if (sight.own.may(Verb::give_up)) return {GiveUp{}};
  return {Pass{}};
}

}  // namespace railhead::brain_train
