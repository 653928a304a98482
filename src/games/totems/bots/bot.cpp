#include "games/totems/bots/bot.hpp"

namespace railhead::totems {
namespace {

/// Every legal action alike. Most choices are of a move, or of no card at all, and those need no list.
Action at_random(const Sight& sight, Chance& chance) {
  const Tabletop& open = sight.open;
  if (open.phase == Phase::move) return Move{chance.pick(routes_on_offer(sight.definition, open)).to()};
  if (open.phase == Phase::turn && turns_with(sight.definition, open, sight.hand).empty()) return Roll{};
  return chance.pick(legal_actions(sight));
}

/// In turns, by how much a ride sets back the rivals as a field. The likelier one is to win, the more that one counts,
/// so harm to a straggler is worth little, and harm to one of three level rivals is worth about a third.
double setback_to_rivals(const Riders& riders, const Sight& sight, const Outlook& outlook) {
  const Pawn& own = sight.open.pawn(sight.seat);
  const double own_turns = outlook.turns_left(own.space, own.stage);
  const double spread = std::sqrt(own_turns);
  const int seats = sight.definition.seats;

  double threat_before = 0;
  double threat_after = 0;
  for (int wait = 1; wait < seats; ++wait) {
    const Seat rival = left_of(sight.seat, seats, wait);
    const Pawn& pawn = sight.open.pawn(rival);
    const double delay = (pawn.misses_turn ? 1 : 0) + static_cast<double>(wait) / seats;
    const auto threat_from = [&](Space space) {
      return std::exp((own_turns - outlook.turns_left(space, pawn.stage) - delay) / spread);
    };
    const auto rider = std::ranges::find(riders, rival, &Rider::seat);
    threat_before += threat_from(pawn.space);
    threat_after += threat_from(rider != riders.end() ? rider->to : pawn.space);
  }
  return spread * std::log(threat_before / threat_after);
}

/// Judged by how many cards the other riders hold.
double chance_of_no_freeze(const Riders& riders, const Sight& sight) {
  const Rewards& pack = sight.definition.board().rewards;
  int cards = 0;
  for (const Rider& rider : riders) cards += rider.seat == sight.seat ? 0 : sight.open.pawn(rider.seat).cards;
  return std::pow(1 - static_cast<double>(pack.freeze) / pack.size(), cards);
}

/// In turns: the setback to be expected, less the die given up and whatever the ride does to the bot's own pawn.
double worth_of(TurnTable turn, const Sight& sight, const Outlook& outlook) {
  const Riders riders = riders_of(sight.definition, sight.open, turn);
  const Pawn& own = sight.open.pawn(sight.seat);
  const auto own_ride = std::ranges::find(riders, sight.seat, &Rider::seat);
  const Space own_space = own_ride != riders.end() ? own_ride->to : own.space;
  const double cost = outlook.with_one_die(own_space, own.stage) - outlook.turns_left(own.space, own.stage);
  return chance_of_no_freeze(riders, sight) * setback_to_rivals(riders, sight, outlook) - cost;
}

Action start_turn(const Sight& sight, const Outlook& outlook) {
  Action best = Roll{};
  double most = 0;
  for (const TurnTable turn : turns_with(sight.definition, sight.open, sight.hand)) {
    if (const double worth = worth_of(turn, sight, outlook); worth > most) {
      best = turn;
      most = worth;
    }
  }
  return best;
}

Action answer_turning(const Sight& sight, const Outlook& outlook) {
  const Pawn& own = sight.open.pawn(sight.seat);
  const Space carried = sight.definition.course->turned(own.space, sight.open.turning->quarters);
  const bool harmed = outlook.turns_left(carried, own.stage) > outlook.turns_left(own.space, own.stage);
  return harmed && sight.hand.freeze > 0 ? Action{Freeze{}} : Allow{};
}

/// It keeps a freeze, and then a quarter turn, which can go either way.
Reward least_useful(const Rewards& hand) {
  if (hand.freeze > 1) return Reward::freeze;
  return hand.half > 0 ? Reward::half : Reward::quarter;
}

}  // namespace

Actions legal_actions(const Sight& sight) {
  Actions choices;
  switch (sight.open.phase) {
    case Phase::turn:
      choices.push_back(Roll{});
      for (const TurnTable turn : turns_with(sight.definition, sight.open, sight.hand)) choices.push_back(turn);
      break;
    case Phase::freeze:
      choices.push_back(Allow{});
      if (sight.hand.freeze > 0) choices.push_back(Freeze{});
      break;
    case Phase::move:
      for (const Route& route : routes_on_offer(sight.definition, sight.open)) choices.push_back(Move{route.to()});
      break;
    case Phase::discard:
      for (const Reward card : discards_from(sight.hand)) choices.push_back(Discard{card});
      break;
    case Phase::over: break;
  }
  return choices;
}

Action follow_outlook(const Sight& sight, const Outlook& outlook) {
  const Tabletop& open = sight.open;
  if (open.phase == Phase::turn) return start_turn(sight, outlook);
  if (open.phase == Phase::freeze) return answer_turning(sight, outlook);
  if (open.phase == Phase::discard) return Discard{least_useful(sight.hand)};
  const auto turns = [&](const Route& route) {
    return outlook.after(route, open.pawn(sight.seat).stage, open.by_card);
  };
  return Move{std::ranges::min_element(routes_on_offer(sight.definition, open), {}, turns)->to()};
}

Action decide(const Sight& sight, Level level, const Outlook& outlook, Chance& chance) {
  if (level == Level::random) return at_random(sight, chance);
  if (level == Level::strong) return search(sight, outlook, chance);
  if (level == Level::peaceful && sight.open.phase == Phase::turn) return Roll{};
  return follow_outlook(sight, outlook);
}

}  // namespace railhead::totems
