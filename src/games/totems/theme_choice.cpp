#include "games/totems/theme_choice.hpp"

namespace railhead::totems {
namespace {

/// Deals out the stories that have this effect, in their order, and again if they run out.
void retell(std::vector<ChanceCard>& pack, Effect effect, std::vector<ChanceCard> stories) {
  std::erase_if(stories, [&](const ChanceCard& story) { return story.effect != effect; });
  if (stories.empty()) return;
  std::size_t dealt = 0;
  for (ChanceCard& card : pack) {
    if (card.effect != effect) continue;
    const ChanceCard& story = stories[dealt % stories.size()];
    card.art = story.art;
    card.text = story.text;
    ++dealt;
  }
}

}  // namespace

Board with_theme(Board board, const ThemeChoice& choice) {
  board.theme = choice.theme;
  for (std::size_t side = 0; side < board.chance.size(); ++side) {
    for (const Effect effect : {Effect::forward, Effect::back, Effect::miss_turn}) {
      retell(board.chance[side], effect, choice.stories[side]);
    }
  }
  for (Scenery& one : board.scenery) {
    if (const auto other = choice.scenery.find(one.art); other != choice.scenery.end()) one.art = other->second;
  }
  return board;
}

}  // namespace railhead::totems
