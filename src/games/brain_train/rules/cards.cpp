#include <algorithm>

#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {

// Discards come back only when the deck is spent. A deck has more cards than are ever held, so one is always there.
void draw_card(GamePlay& play, Seat seat) {
  const std::vector<Pile>& cards = play.state.cards;
  if (!contains(cards, Pile::deck)) play.emit(DeckReshuffled{});
  std::vector<Card> deck;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    if (cards[at] == Pile::deck) deck.push_back(static_cast<Card>(at));
  }
  const Card card = play.chance.pick(deck);
  play.emit(CardDealt{seat, card, play.definition.deck[index(card)]});
}

void replace_card(GamePlay& play, Seat seat, Cause cause) {
  if (!play.state.hands[index(seat)]) return;
  play.emit(CardDiscarded{seat, cause});
  draw_card(play, seat);
}

void draw_missing_cards(GamePlay& play) {
  if (!play.definition.everyone_holds_a_card()) return;
  for (const Seat seat : SeatSet::all(play.definition.seats)) {
    if (!play.state.hands[index(seat)]) draw_card(play, seat);
  }
}

}  // namespace railhead::brain_train
