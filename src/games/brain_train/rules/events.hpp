#pragma once

#include <variant>

#include "games/brain_train/rules/state.hpp"

namespace railhead::brain_train {

// An optional cause is empty only in games that the first release stored.

// clang-format off
struct CardDealt { Seat seat; Card number; Word card; };
struct CardDiscarded { Seat seat; std::optional<Cause> cause; };
struct DeckReshuffled {};
struct DriverChosen { Seat seat; };
struct RouteBegan { Seat driver; };
struct PhaseEntered { Phase phase; std::optional<Clock> clock; };
struct ClockStopped { Millis left_ms; };
struct CellOpened { Cell cell; Letter letter; OpenedBy by; };
struct AssociationGiven { Word word; std::optional<Cell> cell; bool waived; WordClasses classes; };
struct HintCalled { Seat seat; Hint hint; };
struct HintSpent { Hint hint; };
struct HintLapsed { Hint hint; };
struct IdeaGiven { Word word; };
struct Proposed { Seat seat; Word word; };
struct Backed { Seat seat; Word word; };
struct BotsAsked { Seat seat; };
struct BotPuzzled { Seat seat; Word word; };
struct WordDoubted { Word word; Reason reason; std::string detail; };
struct BotReasoned { Seat seat; About about; Word word; std::vector<Candidate> candidates; };
struct Answered { std::optional<Seat> seat; std::optional<Word> word; How how; bool right; bool steal; };
struct AttemptFailed {};
struct GearsChanged { int change; Cause cause; };
struct HintGained { Team team; Hint hint; std::optional<Cause> cause; };
struct HintLost { Team team; Hint hint; std::optional<Cause> cause; };
struct ChoiceOffered { ChoiceKind kind; Team team; std::optional<Cause> cause; };
struct ChoiceMade {};
struct RefereeFouled { Word word; Reason reason; };
struct VoteOpened { VoteKind kind; Seat caller; Seat accused; bool exposed; SeatSet voters; };
struct Voted { Seat seat; bool yes; };
struct VoteClosed { bool carried; };
struct RouteEnded { Outcome outcome; Word secret; };
struct WentOn { Seat seat; };
struct RouteScored {};
struct TrainMoved { Team team; int station; bool back; };
struct HintTakenBack { Seat seat; Hint hint; };
struct FoulConsidered { Seat seat; };
struct RouteGivenUp { Seat seat; };
struct GameEnded { std::optional<Team> winner; };
// clang-format on

using Event =
    std::variant<CardDealt, CardDiscarded, DeckReshuffled, DriverChosen, RouteBegan, PhaseEntered, ClockStopped,
                 CellOpened, AssociationGiven, HintCalled, HintSpent, HintLapsed, IdeaGiven, Proposed, Backed,
                 BotsAsked, BotPuzzled, WordDoubted, BotReasoned, Answered, AttemptFailed, GearsChanged, HintGained,
                 HintLost, ChoiceOffered, ChoiceMade, RefereeFouled, VoteOpened, Voted, VoteClosed, RouteEnded, WentOn,
                 RouteScored, TrainMoved, GameEnded, HintTakenBack, FoulConsidered, RouteGivenUp>;

/// The only function that changes a state. It judges nothing.
void apply(const Definition& definition, State& state, const Event& event);

/// Throws BadInput unless an event from a file is safe to apply.
void check_fits(const Definition& definition, const State& state, const Event& event);

inline bool is_secret(const Event& event) {
  return std::holds_alternative<CardDealt>(event) || std::holds_alternative<BotReasoned>(event) ||
         std::holds_alternative<WordDoubted>(event);
}

using GamePlay = Play<Definition, State, Event>;

inline Situation situation_of(const GamePlay& play) { return {play.definition, play.state, play.attendance}; }

}  // namespace railhead::brain_train
