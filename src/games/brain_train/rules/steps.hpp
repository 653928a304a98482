// The parts of the rules, for one another. Each `perform` may assume that `may` allowed its verb.
#pragma once

#include "core/few.hpp"
#include "games/brain_train/rules/rules.hpp"

namespace railhead::brain_train {

inline constexpr Millis showing_time{8'000};
inline constexpr Millis voting_time{20'000};
inline constexpr Millis considering_time{20'000};
inline constexpr Millis take_back_time{5'000};
inline constexpr int longest_association = 30;
inline constexpr int most_proposals = 24;
/// How many of a class may call a foul in one route, or keep its word on show to think of one.
inline constexpr int most_objectors = 3;

// permissions.cpp
MaybeRefusal may(const Situation& now, Seat seat, Verb verb);

// cards.cpp
void draw_card(GamePlay& play, Seat seat);
void replace_card(GamePlay& play, Seat seat, Cause cause);
void draw_missing_cards(GamePlay& play);

// drivers.cpp
/// The seats that have not driven at this table. Empty without a rota.
SeatSet yet_to_drive(const Definition& definition, const State& state);
bool may_drive_first(const Situation& now, Seat seat);
Seat next_driver(const Situation& now);

// associations.cpp
void begin_route(GamePlay& play, Seat driver);
void ask_for_association(GamePlay& play);
void open_cell(GamePlay& play, Cell cell, OpenedBy by);
MaybeRefusal check_word(const Word& word);
/// Whether the driver may put this word on the board, going by the referee's assessment.
MaybeRefusal check_with_referee(const GamePlay& play, const Word& word, const Assessment& assessment, bool anyway);
MaybeRefusal perform(GamePlay& play, Seat seat, const Associate& action);
MaybeRefusal perform(GamePlay& play, Seat driver, const GiveUp& action);

// hints.cpp
MaybeRefusal may_call(const Situation& now, Seat seat, Hint hint);
/// Whether the stopped hourglass gives more time turned over.
bool flipping_gains(const Clock& glass);
void miss_hint(GamePlay& play);
/// Goes on without the hint that was called, which is not spent.
void lapse_hint(GamePlay& play);
MaybeRefusal perform(GamePlay& play, Seat seat, const CallHint& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const TakeBackHint& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const GiveIdea& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const GiveLetter& action);

// answers.cpp
/// `proposal` is null for a word that no one has proposed.
bool may_send(const Situation& now, Seat seat, const Proposal* proposal);
/// A class needs no limit: there a proposal goes when its last backer leaves it.
bool has_room_for_proposal(const Definition& definition, const Route& route);
void take_answer(GamePlay& play, std::optional<Seat> seat, std::optional<Word> word, How how, bool right);
MaybeRefusal perform(GamePlay& play, Seat seat, const Propose& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Back& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const AskBots& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Answer& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Pass& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const FinalAnswer& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Mark& action);

// scoring.cpp
void lose_gears(GamePlay& play, int count, Cause cause);
/// The gears that the station takes at scoring. Letters opened by a hint do not count.
int toll(const Definition& definition, const Route& route);
/// The part of the toll that one cell adds, if an association opens it.
int toll_for_opening(const Definition& definition, const Route& route, Letter letter, Cell cell);
/// Whether the gears that the route already owes would crash the train.
bool is_doomed(const Definition& definition, const State& state);
/// Never behind Start.
void move_train(GamePlay& play, Team team, int stations);
void end_route(GamePlay& play, Outcome outcome);
void score_route(GamePlay& play);
Few<Token, 3> options_for(const State& state, Choice choice);
void make_choice(GamePlay& play, std::optional<Token> token);
MaybeRefusal perform(GamePlay& play, Seat seat, const Choose& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const GoOn& action);

// fouls.cpp
SeatSet accusable_seats(const Situation& now);
/// Keeps the referee's doubt of a word that was sent anyway, to tell the table once the secret is shown.
void note_doubt(GamePlay& play, const Word& word, const Assessment& assessment);
void foul_by_referee(GamePlay& play, const Word& word, Reason reason);
void close_vote(GamePlay& play);
MaybeRefusal perform(GamePlay& play, Seat seat, const CallFoul& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const ConsiderFoul& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Appeal& action);
MaybeRefusal perform(GamePlay& play, Seat seat, const Vote& action);

// rules.cpp
/// Empty if the mode and the options set no limit.
std::optional<Clock> full_clock(const Definition& definition, ClockKind kind);
/// Notes what the phase's clock has left, before something interrupts it.
void stop_clock(GamePlay& play);

}  // namespace railhead::brain_train
