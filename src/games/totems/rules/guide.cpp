#include "games/totems/rules/guide.hpp"

namespace railhead::totems {
namespace {

std::optional<Space> step_onward(const Course& course, Space from, Stage stage) {
  const Board& board = course.board();
  if (stage_on(board[from], stage).value_or(stage) > stage) return std::nullopt;
  for (const Space next : board[from].next) {
    const std::optional<Stage> then = stage_on(board[next], stage);
    if (then && course.steps_to_go(next, *then) + 1 == course.steps_to_go(from, stage)) return next;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Guide> guides_to(const Course& course) {
  std::vector<Guide> guides(stage_count);
  for (Stage stage = 0; stage <= rescued; ++stage) {
    for (std::size_t at = 0; at < course.board().spaces.size(); ++at) {
      const auto space = static_cast<Space>(at);
      const int steps = course.steps_to_go(space, stage);
      guides[stage].to_go.push_back(steps == Course::endless ? std::nullopt : std::optional(steps));
      guides[stage].onward.push_back(step_onward(course, space, stage));
    }
  }
  return guides;
}

}  // namespace railhead::totems
