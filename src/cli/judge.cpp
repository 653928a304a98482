#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "games/brain_train/referee.hpp"
#include "games/brain_train/rules/steps.hpp"
#include "games/brain_train/wire.hpp"
#include "text/tidy.hpp"

namespace railhead::cli {

int judge(Language language) {
  const Lexicon lexicon(find_resources().lexicons, language);
  const brain_train::Referee referee(lexicon);
  return answer_each_line([&](const Fields& fields) -> std::string {
    if (fields.size() < 2 || tidy_line(fields[1]).empty())
      throw BadInput("expected a secret, a tab and an association");
    const Word secret = one_word(fields[0], language, "secret");
    const Word association = tidy_word(fields[1], language);
    if (brain_train::check_word(association)) {
      return language == Language::ru ? "foul\tАссоциация должна быть одним словом из букв."
                                      : "foul\tAn association is one word, of letters.";
    }
    const auto assessment = referee.assess(secret, association);
    return fmt::format("{}\t{}", wire::name_of(assessment.verdict), explain(assessment, language));
  });
}

}  // namespace railhead::cli
