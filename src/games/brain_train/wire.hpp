// Brain Train as JSON: the format of docs/protocol-brain-train.md and of saved games.
#pragma once

#include "games/brain_train/rules/events.hpp"
#include "games/brain_train/rules/view.hpp"
#include "wire/common.hpp"

namespace railhead::brain_train {

// The definition
RAILHEAD_WIRE_ENUM(Mode, cooperative, competitive)
RAILHEAD_WIRE_ENUM(Side, normal, hard)
RAILHEAD_WIRE_ENUM(Strictness, helpful, strict)
RAILHEAD_WIRE_ENUM(When, start, association, failure, scoring)
RAILHEAD_WIRE_ENUM(Condition, always, on_attempt, each_open_vowel, each_open_consonant, each_hint_used, guessed_by,
                   any_team_guessed_by, no_hints_used, no_hints_left, all_associations)
RAILHEAD_WIRE_ENUM(Effect, open_cell, keep_closed, limit_attempts, require, lose_gear, lose_hint_or_gear, gain_gear,
                   gain_idea, gain_letter, gain_hint)
RAILHEAD_WIRE_ENUM(Trait, none, consonant, vowel, noun, adjective, verb, living, at_least, at_most)
RAILHEAD_WIRE(Station, when, condition, effect, attempt, trait, number)
RAILHEAD_WIRE(PathCard, name, printed, side, stations)
RAILHEAD_WIRE(Options, language, mode, side, children, gears, hints, hourglass, hourglass_seconds, association_seconds,
              hint_seconds, referee, spoken, topic, bots_know_deck)
RAILHEAD_WIRE(Supplies, gears, hints)
RAILHEAD_WIRE(Definition, seats, options, path, deck, discards, known_initials, supplies, rota, past_drivers)
RAILHEAD_WIRE(CardLengths, shortest, longest)

// Views
RAILHEAD_WIRE_ENUM(Phase, choosing_driver, association, guessing, hint, marking, stealing, showing, scored, over)
RAILHEAD_WIRE_ENUM(ClockKind, hourglass, association, hint, showing)
RAILHEAD_WIRE_ENUM(Hint, idea, letter)
RAILHEAD_WIRE_ENUM(OpenedBy, association, rule, hint)
RAILHEAD_WIRE_ENUM(How, typed, spoken, passed, timed_out)
RAILHEAD_WIRE_ENUM(Outcome, open, guessed, stolen, missed, fouled, overturned, restarted)
RAILHEAD_WIRE_ENUM(Reason, none, form_of_secret, same_root, maybe_same_root, translation, maybe_translation,
                   other_script, invented, unknown_word, slang, maybe_slang, not_noun, not_adjective, not_verb,
                   not_living, unknown_class, bare_letter, one_letter, spelling_only)
RAILHEAD_WIRE_ENUM(StationFault, parts_disagree, no_gears, needs_attempt, needs_condition, needs_trait,
                   cell_out_of_range, attempts_out_of_range, letters_out_of_range)
RAILHEAD_WIRE_ENUM(Verdict, ok, doubt, foul)
RAILHEAD_WIRE_ENUM(About, association, answer)
RAILHEAD_WIRE_ENUM(ChoiceKind, gain, loss)
RAILHEAD_WIRE_ENUM(Token, idea, letter, gear)
RAILHEAD_WIRE_ENUM(VoteKind, foul, appeal)
RAILHEAD_WIRE_ENUM(CellStatus, available, already_open, kept_closed, needs_consonant, needs_vowel, begins_no_word)
RAILHEAD_WIRE_ENUM(Achievement, win, gears_3, gears_4, gears_5, hints_1, hints_2, hourglass, hard, hard_gears_3,
                   hard_hints_1, hard_hourglass, hard_hourglass_start_4, hard_hourglass_start_3)
RAILHEAD_WIRE_ENUM(Verb, volunteer, name_driver, associate, call_hint, give_idea, give_letter, propose, back, ask_bots,
                   answer, pass, final_answer, mark, choose, go_on, call_foul, appeal, vote, take_back_hint,
                   consider_foul, give_up)
RAILHEAD_WIRE(Clock, kind, left, total)
RAILHEAD_WIRE(OpenCell, letter, by)
RAILHEAD_WIRE(Association, attempt, cell, word, waived)
RAILHEAD_WIRE(Attempt, attempt, seat, word, how, right, steal)
RAILHEAD_WIRE(Proposal, word, seat, backers)
RAILHEAD_WIRE(Foul, word, reason)
RAILHEAD_WIRE(Doubt, word, reason, detail)
RAILHEAD_WIRE(Candidate, word, percent)
RAILHEAD_WIRE(Thought, seat, about, word, candidates)
RAILHEAD_WIRE(Poll, kind, caller, accused, exposed, voters, yes, no)
RAILHEAD_WIRE(Opening, letter, status, gears, crashes)
RAILHEAD_WIRE(Owed, attempts, station)
RAILHEAD_WIRE(TeamView, seats, station, ideas, letters)
RAILHEAD_WIRE(RouteView, number, driver, team, station, attempt, attempts, outcome, ready, cells, associations, idea,
              answers, proposals, secret, foul, thoughts, owed, doomed, given_up, finder, finders, doubts,
              unknown_to_bots)
RAILHEAD_WIRE(ChoiceView, kind, team, seat, options)
RAILHEAD_WIRE(Result, winner, achievements)
RAILHEAD_WIRE(View, phase, gears, teams, route, answering, decider, hint, choice, vote, hidden, history, result,
              yet_to_drive)
RAILHEAD_WIRE(GlassView, left_ms, run_ms, flip)
RAILHEAD_WIRE(SeatView, card, can, cells, initials, waived, hints, glass, sendable, accusable)

// Actions. The referee's part of one never comes from the wire.
RAILHEAD_WIRE_ENUM(Heard, right, wrong, unheard)
RAILHEAD_WIRE(Volunteer)
RAILHEAD_WIRE(NameDriver, seat)
RAILHEAD_WIRE(Associate, cell, word, anyway)
RAILHEAD_WIRE(CallHint, hint)
RAILHEAD_WIRE(GiveIdea, word, anyway, flip)
RAILHEAD_WIRE(GiveLetter, cell, flip)
RAILHEAD_WIRE(Propose, word)
RAILHEAD_WIRE(Back, word)
RAILHEAD_WIRE(AskBots)
RAILHEAD_WIRE(Answer, word, anyway)
RAILHEAD_WIRE(Pass)
RAILHEAD_WIRE(FinalAnswer)
RAILHEAD_WIRE(Mark, result)
RAILHEAD_WIRE(Choose, option)
RAILHEAD_WIRE(GoOn)
RAILHEAD_WIRE(CallFoul, accused, exposed)
RAILHEAD_WIRE(Appeal)
RAILHEAD_WIRE(Vote, yes)
RAILHEAD_WIRE(TakeBackHint)
RAILHEAD_WIRE(ConsiderFoul)
RAILHEAD_WIRE(GiveUp)

// Events
RAILHEAD_WIRE_ENUM(Cause, attempts, station, foul, steal, route, new_player)
RAILHEAD_WIRE(CardDealt, seat, number, card)
RAILHEAD_WIRE(CardDiscarded, seat, cause)
RAILHEAD_WIRE(DeckReshuffled)
RAILHEAD_WIRE(DriverChosen, seat)
RAILHEAD_WIRE(RouteBegan, driver)
RAILHEAD_WIRE(PhaseEntered, phase, clock)
RAILHEAD_WIRE(ClockStopped, left_ms)
RAILHEAD_WIRE(CellOpened, cell, letter, by)
RAILHEAD_WIRE(AssociationGiven, word, cell, waived, classes)
RAILHEAD_WIRE(HintCalled, seat, hint)
RAILHEAD_WIRE(HintSpent, hint)
RAILHEAD_WIRE(HintLapsed, hint)
RAILHEAD_WIRE(IdeaGiven, word)
RAILHEAD_WIRE(Proposed, seat, word)
RAILHEAD_WIRE(Backed, seat, word)
RAILHEAD_WIRE(BotsAsked, seat)
RAILHEAD_WIRE(BotPuzzled, seat, word)
RAILHEAD_WIRE(WordDoubted, word, reason, detail)
RAILHEAD_WIRE(BotReasoned, seat, about, word, candidates)
RAILHEAD_WIRE(Answered, seat, word, how, right, steal)
RAILHEAD_WIRE(AttemptFailed)
RAILHEAD_WIRE(GearsChanged, change, cause)
RAILHEAD_WIRE(HintGained, team, hint, cause)
RAILHEAD_WIRE(HintLost, team, hint, cause)
RAILHEAD_WIRE(HintTakenBack, seat, hint)
RAILHEAD_WIRE(FoulConsidered, seat)
RAILHEAD_WIRE(ChoiceOffered, kind, team, cause)
RAILHEAD_WIRE(ChoiceMade)
RAILHEAD_WIRE(RefereeFouled, word, reason)
RAILHEAD_WIRE(VoteOpened, kind, caller, accused, exposed, voters)
RAILHEAD_WIRE(Voted, seat, yes)
RAILHEAD_WIRE(VoteClosed, carried)
RAILHEAD_WIRE(RouteGivenUp, seat)
RAILHEAD_WIRE(RouteEnded, outcome, secret)
RAILHEAD_WIRE(WentOn, seat)
RAILHEAD_WIRE(RouteScored)
RAILHEAD_WIRE(TrainMoved, team, station, back)
RAILHEAD_WIRE(GameEnded, winner)

}  // namespace railhead::brain_train
