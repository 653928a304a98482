#include "games/brain_train/rules/route.hpp"

#include <algorithm>

namespace railhead::brain_train {

bool Route::has_closed_cell() const {
  return !std::all_of(cells.begin(), cells.begin() + std::ssize(secret), [](auto cell) { return cell.has_value(); });
}

bool Route::on_board(const Word& word) const {
  return idea == word || std::ranges::find(associations, word, &Association::word) != associations.end();
}

bool Route::was_answered(const Word& word) const {
  return std::ranges::any_of(answers, [&](const Attempt& answer) { return answer.word == word; });
}

const Proposal* Route::proposal(const Word& word) const {
  const auto found = std::ranges::find(proposals, word, &Proposal::word);
  return found == proposals.end() ? nullptr : &*found;
}

}  // namespace railhead::brain_train
