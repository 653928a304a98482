#include "games/totems/rules/steps.hpp"

namespace railhead::totems {

Rewards reward_pack(const Definition& definition, const State& state) {
  Rewards pack = definition.board().rewards - state.open.reward_discards;
  for (const Rewards& hand : state.hidden.hands) pack = pack - hand;
  return pack;
}

bool is_legal(const Rewards& hand) { return hand.size() <= hand_limit && hand.freeze <= 1; }

Reward random_card(const Rewards& pile, Chance& chance) {
  const int drawn = chance.below(pile.size());
  return drawn < pile.quarter ? Reward::quarter : drawn < pile.quarter + pile.half ? Reward::half : Reward::freeze;
}

// A pack has more cards than all hands hold, so the discards can always refill it.
void draw_reward(GamePlay& play, Seat seat) {
  if (reward_pack(play.definition, play.state).size() == 0) play.emit(RewardsReshuffled{});
  play.emit(RewardDealt{seat, random_card(reward_pack(play.definition, play.state), play.chance)});
  play.emit(RewardDrawn{seat});
}

Few<Reward, 3> discards_from(const Rewards& hand) {
  Few<Reward, 3> cards;
  for (const Reward card : all_rewards) {
    Rewards kept = hand;
    if (--kept[card] >= 0 && is_legal(kept)) cards.push_back(card);
  }
  return cards;
}

MaybeRefusal perform(GamePlay& play, Seat seat, Discard action) {
  if (play.state.hand(seat)[action.card] == 0) return refuse("no_such_card");
  if (!contains(discards_from(play.state.hand(seat)), action.card)) return refuse("hand_still_illegal");
  play.emit(Discarded{seat, action.card});
  end_turn(play);
  return allowed;
}

}  // namespace railhead::totems
