#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "core/refusal.hpp"
#include "games/brain_train/bots/driver.hpp"
#include "games/brain_train/decks/deck.hpp"

namespace railhead::cli {

int clue(Language language) {
  using namespace brain_train;
  const Lexicon lexicon(find_resources().lexicons, language);
  const Referee referee(lexicon);
  const Definition plain{.options = {.language = language}, .path = {.stations = {Station{}}}};
  Chance chance = Chance::seeded(0);

  return answer_each_line([&](const Fields& fields) {
    Task task{one_word(fields[0], language, "secret")};
    if (const auto fault = fault_in_card(task.secret, language))
      throw BadInput("the secret cannot be a card: " + in_english(*fault));
    std::vector<std::string> turns;
    while (std::ssize(turns) < max_attempts) {
      task.openings = openings_for_association(plain, {.secret = task.secret, .cells = task.board.cells});
      const Clue next = choose_association(referee, task, Level::strong, chance);
      turns.push_back(fmt::format("{}\t{}", next.cell ? index(*next.cell) + 1 : 0, next.word.utf8()));
      task.board = with_clue(task, next);
    }
    return fmt::format("{}", fmt::join(turns, "\t"));
  });
}

}  // namespace railhead::cli
