#include "games/totems/bots/bot.hpp"
#include "games/totems/rules/steps.hpp"

namespace railhead::totems {
namespace {

constexpr int playouts = 256;
/// A playout stops this many rounds on and goes by the outlook, which is steadier than one more run of dice.
constexpr int horizon = 6;

/// A state that the seat cannot tell from the real one. A deal with an illegal hand is dealt again.
State deal_hidden_cards(const Sight& sight, Chance& chance) {
  State state{.open = sight.open};
  for (bool legal = false; !legal;) {
    legal = true;
    state.hidden = {};
    state.hand(sight.seat) = sight.hand;
    for (const Seat seat : SeatSet::all(sight.definition.seats).without(sight.seat)) {
      Rewards& hand = state.hand(seat);
      while (hand.size() < sight.open.pawn(seat).cards)
        ++hand[random_card(reward_pack(sight.definition, state), chance)];
      legal = legal && is_legal(hand);
    }
  }
  return state;
}

/// The seat's chance to win, as a softmax over the turns that each has left. A race's spread grows with its length.
float chance_to_win(const Definition& definition, const State& state, Seat own, const Outlook& outlook) {
  if (state.open.winner) return state.open.winner == own ? 1 : 0;
  const auto time_left = [&](Seat seat) {
    const Pawn& pawn = state.open.pawn(seat);
    const auto wait = index(left_of(seat, definition.seats, definition.seats - static_cast<int>(state.open.mover)));
    return outlook.turns_left(pawn.space, pawn.stage) + (pawn.misses_turn ? 1.0F : 0.0F) +
           static_cast<float>(wait) / static_cast<float>(definition.seats);
  };
  const float own_time = time_left(own);
  const float spread = 0.45F * std::sqrt(own_time);
  float rivals = 0;
  for (const Seat seat : SeatSet::all(definition.seats).without(own)) {
    rivals += std::exp((own_time - time_left(seat)) / spread);
  }
  return 1 / (1 + rivals);
}

// Every choice meets the same dice, seat by seat and round by round, so luck cancels out between them.
float play_out(const Sight& sight, const Outlook& outlook, State state, const Action& choice, std::uint64_t luck) {
  const Definition& definition = sight.definition;
  const Tabletop& open = state.open;

  Chance chance = Chance::seeded(luck);
  GamePlay play{definition, state, chance};
  act(play, sight.seat, choice);
  while (open.phase != Phase::over && open.round < sight.open.round + horizon) {
    const Seat seat = *awaited_seats(definition, state, play.attendance).begin();
    if (open.phase == Phase::turn && !open.turning) {
      chance = Chance::seeded(luck, static_cast<std::uint64_t>(open.round) * most_players + index(seat));
    }
    const Action action = follow_outlook(sight_of(definition, state, seat), outlook);
    if (act(play, seat, action)) throw std::logic_error("a playout's move was refused");
  }
  return chance_to_win(definition, state, sight.seat, outlook);
}

}  // namespace

Action search(const Sight& sight, const Outlook& outlook, Chance& chance) {
  const Actions choices = legal_actions(sight);
  if (choices.size() == 1) return choices[0];

  std::array<float, Actions::max_size()> scores{};
  for (int playout = 0; playout < playouts; ++playout) {
    const State state = deal_hidden_cards(sight, chance);
    const std::uint64_t luck = chance.bits();
    for (std::size_t at = 0; at < choices.size(); ++at)
      scores[at] += play_out(sight, outlook, state, choices[at], luck);
  }
  return choices[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

}  // namespace railhead::totems
