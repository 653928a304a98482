#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/openings.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {
namespace {

MaybeRefusal check_cell(const Openings& openings, std::optional<Cell> cell) {
  if (!cell && !openings.any_available()) return allowed;
  if (!cell || index(*cell) >= openings.cells.size()) return refuse("no_such_cell");
  switch (openings.cells[index(*cell)].status) {
    case CellStatus::already_open: return refuse("already_open");
    case CellStatus::kept_closed: return refuse("kept_closed");
    case CellStatus::needs_consonant: return refuse("needs_consonant");
    case CellStatus::needs_vowel: return refuse("needs_vowel");
    case CellStatus::begins_no_word: return refuse("begins_no_word");
    case CellStatus::available: break;
  }
  return allowed;
}

MaybeRefusal check_spelling(const Openings& openings, const Associate& action, int number, const Alphabet& alphabet) {
  const std::vector<Letter> initials =
      openings.initials.empty() ? std::vector{openings.cells[index(*action.cell)].letter} : openings.initials;
  if (!contains(initials, alphabet.initial(action.word))) {
    std::string letters;
    for (const Letter letter : initials) letters += (letters.empty() ? "" : ", ") + to_utf8(letter);
    return refuse("wrong_first_letter").with("letters", letters);
  }
  if (needs_dictionary(openings.required) || has_trait(action.word, {}, openings.required, number, alphabet))
    return allowed;
  return (openings.required == Trait::at_least ? refuse("too_few_letters") : refuse("too_many_letters"))
      .with("number", number);
}

}  // namespace

void begin_route(GamePlay& play, Seat driver) {
  if (!play.state.hands[index(driver)]) draw_card(play, driver);
  play.emit(RouteBegan{driver});
  const Station& station = station_of(play.definition, *play.state.route);
  if (station.effect == Effect::open_cell) open_cell(play, static_cast<Cell>(station.number - 1), OpenedBy::rule);
  ask_for_association(play);
}

void ask_for_association(GamePlay& play) {
  play.emit(PhaseEntered{Phase::association, full_clock(play.definition, ClockKind::association)});
}

void open_cell(GamePlay& play, Cell cell, OpenedBy by) {
  play.emit(CellOpened{cell, play.definition.alphabet->letter_at(play.state.route->secret, index(cell)), by});
}

MaybeRefusal check_word(const Word& word) {
  if (word.empty()) return refuse("word_empty");
  if (std::ssize(word) > longest_association) return refuse("word_too_long").with("limit", longest_association);
  if (!word.is_one_word()) return refuse("not_one_word");
  return allowed;
}

// The helpful referee hands a foul back; the strict one lets it through to be punished.
MaybeRefusal check_with_referee(const GamePlay& play, const Word& word, const Assessment& assessment, bool anyway) {
  if (assessment.reason == Reason::bare_letter) return refuse("bare_letter");
  if (play.state.route->on_board(word, *play.definition.alphabet)) return refuse("already_on_board");
  if (assessment.verdict == Verdict::doubt && !anyway) return refuse("doubt");
  if (assessment.verdict == Verdict::foul && play.definition.options.referee == Strictness::helpful)
    return refuse("foul");
  return allowed;
}

void note_doubt(GamePlay& play, const Word& word, const Assessment& assessment) {
  if (assessment.verdict == Verdict::doubt) play.emit(WordDoubted{word, assessment.reason, assessment.detail});
}

MaybeRefusal perform(GamePlay& play, Seat /*driver*/, const Associate& action) {
  const Definition& definition = play.definition;
  const Route& route = *play.state.route;
  const Openings openings = openings_for_association(definition, route);
  if (auto refusal = check_cell(openings, action.cell)) return refusal;
  if (auto refusal = check_word(action.word)) return refusal;
  if (auto refusal = check_spelling(openings, action, station_of(definition, route).number, *definition.alphabet))
    return refusal;
  if (auto refusal = check_with_referee(play, action.word, action.assessment, action.anyway)) return refusal;

  if (action.assessment.verdict == Verdict::foul) {
    foul_by_referee(play, action.word, action.assessment.reason);
    return allowed;
  }
  if (action.cell) open_cell(play, *action.cell, OpenedBy::association);
  play.emit(AssociationGiven{action.word, action.cell, openings.waived, action.assessment.classes});
  note_doubt(play, action.word, action.assessment);
  play.emit(PhaseEntered{Phase::guessing, full_clock(definition, ClockKind::hourglass)});
  return allowed;
}

// The attempts that have failed are still paid for, and the next driver tries the station.
MaybeRefusal perform(GamePlay& play, Seat driver, const GiveUp&) {
  if (play.state.hint) {
    lapse_hint(play);
  } else {
    play.emit(RouteGivenUp{driver});
    end_route(play, Outcome::missed);
  }
  return allowed;
}

}  // namespace railhead::brain_train
