#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "games/brain_train/making/bot_lines.hpp"
#include "games/brain_train/review.hpp"
#include "games/brain_train/rules/steps.hpp"
#include "games/brain_train/wire.hpp"
#include "text/tidy.hpp"

namespace railhead::cli {

int judge(const Language& language) {
  const Languages languages = languages_with(language);
  const Alphabet& alphabet = languages[language].alphabet;
  std::optional<brain_train::Referee> referee;
  if (const auto& lexicon = languages[language].lexicon) referee.emplace(*lexicon);

  return answer_each_line([&](const Fields& fields) -> std::string {
    if (fields.size() < 2 || tidy_line(fields[1]).empty())
      throw BadInput("expected a secret, a tab and an association");
    const Word secret = brain_train::one_word(fields[0], alphabet, "secret");
    const Word association = tidy_word(fields[1], alphabet);
    if (brain_train::check_word(association)) return "foul\t" + languages.verdict(language, "not_one_word");

    const auto found =
        referee ? referee->assess(secret, association) : brain_train::assess_spelling(alphabet, secret, association);
    const std::string& sentence = languages.verdict(language, std::string(wire::name_of(found.reason)));
    return fmt::format("{}\t{}", wire::name_of(found.verdict), fmt::format(fmt::runtime(sentence), found.detail));
  });
}

}  // namespace railhead::cli
