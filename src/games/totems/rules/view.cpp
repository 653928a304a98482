#include "games/totems/rules/view.hpp"

namespace railhead::totems {
namespace {

/// It goes by the size of each hand, which is public, and not by the cards in it.
Risk risk_of(const Definition& definition, const Tabletop& open, const Pawn& landed) {
  Risk risk;
  for (const Seat seat : SeatSet::all(definition.seats).without(open.mover)) {
    const Pawn& rival = open.pawn(seat);
    if (rival.cards > 0 && (!rival.misses_turn || landed.misses_turn)) risk.rivals.add(seat);
  }
  for (const int quarters : {1, 2, 3}) {
    risk.setback = std::max(risk.setback, setback_of(*definition.course, landed, quarters));
  }
  return risk;
}

MoveView move_view(const Definition& definition, const Tabletop& open, const Route& route) {
  const Course& course = *definition.course;
  const Board& board = course.board();
  const Pawn& pawn = open.pawn(open.mover);
  const bool idle = open.by_card && route.ends_on != Kind::centre && route.ends_on != Kind::start;
  const bool collects = route.piece > pawn.stage;
  MoveView move{route.path, route.ends_on, collects ? route.piece : 0};
  if (route.ends_on == Kind::piece ? !collects : idle) move.ends_on = Kind::plain;
  for (const Space space : route.path) move.shortcut = std::max(move.shortcut, board[space].shortcut);

  const Pawn landed{.space = route.to(),
                    .stage = route.stage_after(pawn.stage),
                    .misses_turn = move.ends_on == Kind::enemy || move.ends_on == Kind::trap};
  move.nearer = course.steps_to_go(pawn.space, pawn.stage) - course.steps_to_go(landed.space, landed.stage);
  if (course.table_under(landed.space)) move.risk = risk_of(definition, open, landed);
  return move;
}

std::vector<std::optional<Moment>> moments_of(const Definition& definition, const Tabletop& open) {
  std::vector<std::optional<Moment>> moments;
  for (const Seat seat : SeatSet::all(definition.seats)) moments.push_back(open.deeds_of(seat).best);
  return moments;
}

std::vector<std::vector<int>> race_of(const Definition& definition, const Tabletop& open) {
  std::vector<std::vector<int>> race(static_cast<std::size_t>(definition.seats));
  const Standings last = standings_of(definition, open);
  for (std::size_t seat = 0; seat < race.size(); ++seat) {
    for (const Standings& round : open.race) race[seat].push_back(round[seat]);
    race[seat].push_back(last[seat]);
  }
  return race;
}

Recollection recollection_of(const Tabletop& open) {
  Recollection known{open.first, open.anyone_moved, {}, open.turning, open.steps, open.by_card, open.chance_discards};
  for (std::size_t seat = 0; seat < open.pawns.size(); ++seat) known.trails[seat] = open.pawns[seat].trail;
  return known;
}

}  // namespace

Tabletop tabletop_in(const View& view) {
  const Recollection& known = view.recollection;
  Tabletop open{.phase = view.phase,
                .first = known.first,
                .mover = view.mover,
                .round = view.round,
                .anyone_moved = known.anyone_moved,
                .turning = known.turning,
                .dice = view.dice,
                .steps = known.steps,
                .by_card = known.by_card,
                .chance_discards = known.chance_discards,
                .reward_discards = view.reward_discards,
                .winner = view.winner};
  if (view.chance_card) open.chance_card = static_cast<std::uint8_t>(view.chance_card->card);
  for (std::size_t seat = 0; seat < view.pawns.size(); ++seat) {
    const PawnView& pawn = view.pawns[seat];
    const Stage stage = pawn.captive ? rescued : static_cast<Stage>(pawn.pieces);
    open.pawns[seat] = {pawn.space, stage, pawn.misses_turn, pawn.cards, known.trails[seat]};
  }
  return open;
}

Rewards hand_in(const SeatView& view) {
  Rewards hand;
  for (const Reward card : view.hand) ++hand[card];
  return hand;
}

View view_of(const Definition& definition, const State& state, const Attendance&) {
  const Tabletop& open = state.open;
  View view{.phase = open.phase,
            .mover = open.mover,
            .round = open.round,
            .dice = open.dice,
            .dice_due = dice_due(definition, open),
            .reward_discards = open.reward_discards,
            .winner = open.winner,
            .recollection = recollection_of(open)};
  for (const Seat seat : SeatSet::all(definition.seats)) {
    const Pawn& pawn = open.pawn(seat);
    view.pawns.push_back({pawn.space, pawn.pieces(), pawn.has_captive(), pawn.misses_turn, pawn.cards});
  }
  if (open.chance_card) view.chance_card = {definition.side_of(open.mover), *open.chance_card};

  if (open.phase == Phase::move) {
    for (const Route& route : routes_on_offer(definition, open)) {
      view.moves.push_back(move_view(definition, open, route));
    }
  } else if (open.phase == Phase::freeze) {
    const Turning& turning = *open.turning;
    view.turning = {turning.table, turning.quarters, turning.asked,
                    riders_of(definition, open, {turning.table, turning.quarters})};
  } else if (open.phase == Phase::over) {
    view.race = race_of(definition, open);
    view.moments = moments_of(definition, open);
  }
  return view;
}

SeatView seat_view_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance) {
  const Rewards& hand = state.hand(seat);
  SeatView view;
  for (const Reward card : all_rewards) {
    for (int count = hand[card]; count > 0; --count) view.hand.push_back(card);
  }
  if (attendance.paused || !awaited_seats(definition, state, attendance).has(seat)) return view;

  switch (state.open.phase) {
    case Phase::turn:
      for (const TurnTable turn : turns_with(definition, state.open, hand)) {
        view.turns.push_back({turn.table, turn.quarters, riders_of(definition, state.open, turn)});
      }
      view.can.push_back(Verb::roll);
      if (!view.turns.empty()) view.can.push_back(Verb::turn_table);
      break;
    case Phase::freeze:
      if (hand.freeze > 0) view.can.push_back(Verb::freeze);
      view.can.push_back(Verb::allow);
      break;
    case Phase::move: view.can.push_back(Verb::move); break;
    case Phase::discard:
      view.can.push_back(Verb::discard);
      view.discards = discards_from(hand);
      break;
    case Phase::over: break;
  }
  return view;
}

}  // namespace railhead::totems
