// What can happen, and what each event does to the state. `apply` judges nothing, and is inline because the simulator
// spends its time here.
#pragma once

#include <variant>

#include "games/totems/rules/chronicle.hpp"

namespace railhead::totems {

struct Rider {
  Seat seat{};
  Space from{};
  Space to{};
};
using Riders = Few<Rider, most_players>;

// clang-format off
struct RolledForFirst { Seat seat; Dice dice; };
struct TurnBegan { Seat seat; };
struct TurnMissed { Seat seat; };
struct TurnCardPlayed { Seat seat; Table table; int quarters; SeatSet asked; std::optional<std::uint8_t> sharing; };
struct FreezeAnswered { Seat seat; bool freeze; };
struct Frozen { Seat seat; Table table; };
struct TableTurned { Table table; int quarters; Riders riders; };
struct Rolled { Seat seat; Dice dice; };
struct MoveOffered { int steps; bool by_card; };
struct Moved { Seat seat; Path path; };
struct MovedBack { Seat seat; Path path; };
struct PieceCollected { Seat seat; std::uint8_t piece; };
struct CaptiveFreed { Seat seat; };
struct Delayed { Seat seat; };
struct ChanceReshuffled { Side side; };
struct ChanceDrawn { Seat seat; std::uint8_t card; std::optional<TrailEnd> stopped_by; };
struct RewardsReshuffled {};
struct RewardDealt { Seat seat; Reward card; };
struct RewardDrawn { Seat seat; };
struct DiscardDue {};
struct Discarded { Seat seat; Reward card; };
struct Won { Seat seat; };
// clang-format on

using Event =
    std::variant<RolledForFirst, TurnBegan, TurnMissed, TurnCardPlayed, FreezeAnswered, Frozen, TableTurned, Rolled,
                 MoveOffered, Moved, MovedBack, PieceCollected, CaptiveFreed, Delayed, ChanceReshuffled, ChanceDrawn,
                 RewardsReshuffled, RewardDealt, RewardDrawn, DiscardDue, Discarded, Won>;

inline bool is_secret(const Event& event) {
  return std::holds_alternative<RewardDealt>(event) || std::holds_alternative<FreezeAnswered>(event);
}

constexpr Reward card_for(int quarters) { return quarters == 2 ? Reward::half : Reward::quarter; }

class Applier {
 public:
  Applier(const Definition& definition, State& state) : definition_(definition), state_(state), open_(state.open) {}

  void operator()(const RolledForFirst&) {}
  void operator()(const TurnBegan& event) { pass_to(event.seat); }
  void operator()(const TurnMissed& event) {
    pass_to(event.seat);
    open_.pawn(event.seat).misses_turn = false;
  }

  void operator()(const TurnCardPlayed& event) {
    spend(event.seat, card_for(event.quarters));
    open_.turning = {event.table, event.quarters, event.asked, event.sharing.value_or(1)};
    state_.hidden.answered = state_.hidden.freezing = {};
    ask(Phase::freeze);
  }
  void operator()(const FreezeAnswered& event) {
    state_.hidden.answered.add(event.seat);
    if (event.freeze) state_.hidden.freezing.add(event.seat);
  }
  void operator()(const Frozen& event) {
    note_freeze(definition_, open_, event.seat);
    spend(event.seat, Reward::freeze);
    ask(Phase::turn);
  }
  void operator()(const TableTurned& event) {
    note_turning(definition_, open_, event.table, event.quarters);
    for (const Rider& rider : event.riders) {
      open_.pawn(rider.seat).space = rider.to;
      open_.pawn(rider.seat).trail.end(TrailEnd::turntable);
    }
    ask(Phase::turn);
  }

  void operator()(const Rolled& event) { open_.dice = event.dice; }
  void operator()(const MoveOffered& event) {
    const MomentKind kind = event.by_card ? MomentKind::lucky_card : MomentKind::roll;
    open_.deeds_of(open_.mover).remember({kind, open_.round, event.steps, std::nullopt});
    open_.steps = event.steps;
    open_.by_card = event.by_card;
    ask(Phase::move);
  }
  void operator()(const Moved& event) {
    Pawn& pawn = open_.pawn(event.seat);
    for (const Space space : event.path) pawn.trail.add(std::exchange(pawn.space, space));
    if (definition_.board()[pawn.space].kind == Kind::centre) pawn.trail.end(TrailEnd::centre);
    open_.anyone_moved = true;
  }
  void operator()(const MovedBack& event) {
    open_.pawn(event.seat).space = event.path.back();
    open_.pawn(event.seat).trail.retrace(event.path.size());
  }
  void operator()(const PieceCollected& event) { open_.pawn(event.seat).stage = event.piece; }
  void operator()(const CaptiveFreed& event) {
    note_rescue(definition_, open_, event.seat);
    open_.pawn(event.seat).stage = rescued;
  }
  void operator()(const Delayed& event) {
    open_.deeds_of(event.seat).was_delayed = true;
    open_.pawn(event.seat).misses_turn = true;
  }

  void operator()(const ChanceReshuffled& event) { open_.chance_discards[index(event.side)].reset(); }
  void operator()(const ChanceDrawn& event) {
    open_.chance_discards[index(definition_.side_of(event.seat))][event.card] = true;
    open_.chance_card = event.card;
  }

  void operator()(const RewardsReshuffled&) { open_.reward_discards = {}; }
  void operator()(const RewardDealt& event) { ++state_.hand(event.seat)[event.card]; }
  void operator()(const RewardDrawn& event) { ++open_.pawn(event.seat).cards; }
  void operator()(const DiscardDue&) { ask(Phase::discard); }
  void operator()(const Discarded& event) { spend(event.seat, event.card); }

  void operator()(const Won& event) {
    open_.winner = event.seat;
    ask(Phase::over);
  }

 private:
  void ask(Phase phase) {
    open_.phase = phase;
    ++state_.prompt;
  }

  void pass_to(Seat seat) {
    if (open_.round == 0) open_.first = seat;
    if (seat == open_.first && std::cmp_less_equal(++open_.round, open_.race.max_size())) {
      open_.race.push_back(standings_of(definition_, open_));
    }
    open_.mover = seat;
    open_.turning.reset();
    open_.dice.clear();
    open_.chance_card.reset();
    ask(Phase::turn);
  }

  void spend(Seat seat, Reward card) {
    --state_.hand(seat)[card];
    --open_.pawn(seat).cards;
    ++open_.reward_discards[card];
  }

  const Definition& definition_;
  State& state_;
  Tabletop& open_;
};

template <class Happened>
void apply(const Definition& definition, State& state, const Happened& event) {
  Applier(definition, state)(event);
}

inline void apply(const Definition& definition, State& state, const Event& event) {
  std::visit(Applier(definition, state), event);
}

/// Throws BadInput unless an event from a file is safe to apply.
void check_fits(const Definition& definition, const State& state, const Event& event);

using GamePlay = Play<Definition, State, Event>;

}  // namespace railhead::totems
