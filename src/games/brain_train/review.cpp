#include "games/brain_train/review.hpp"

#include "games/brain_train/rules/openings.hpp"
#include "games/brain_train/rules/steps.hpp"
#include "games/brain_train/wire.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {

Assessment assess_spelling(const Alphabet& alphabet, const Word& secret, const Word& association) {
  Assessment found = check_letters(alphabet, secret, association);
  const bool holds_secret = alphabet.key(association).find(alphabet.key(secret)) != std::u32string::npos;
  if (found.verdict == Verdict::ok && holds_secret) found = {Verdict::doubt, Reason::maybe_same_root, secret.utf8()};
  if (found.verdict == Verdict::ok) found.reason = Reason::spelling_only;
  found.classes = {.noun = true, .adjective = true, .verb = true, .living = true};
  return found;
}

void review(const Referee* referee, const Definition& definition, const State& state, Action& action) {
  const Alphabet& alphabet = *definition.alphabet;
  // Whether it is a word at all, to be judged.
  const auto tidy = [&](Word& word) {
    word = tidy_word(word.utf8(), alphabet);
    return state.route && !check_word(word);
  };
  const auto assess = [&](const Word& word, Trait required) {
    const Word& secret = state.route->secret;
    return referee != nullptr ? referee->assess(secret, word, required) : assess_spelling(alphabet, secret, word);
  };
  const auto mark = [&](const Word& word) {
    const Word& secret = state.route->secret;
    return referee != nullptr ? referee->mark(secret, word) : Marking{true, alphabet.same_however_typed(secret, word)};
  };

  const Overloaded add_referees_part{
      [&](Associate& chosen) {
        if (tidy(chosen.word))
          chosen.assessment = assess(chosen.word, openings_for_association(definition, *state.route).required);
      },
      [&](GiveIdea& chosen) {
        if (tidy(chosen.word)) chosen.assessment = assess(chosen.word, Trait::none);
      },
      [&](Answer& chosen) {
        if (tidy(chosen.word)) chosen.marking = mark(chosen.word);
      },
      [&](Propose& chosen) { tidy(chosen.word); },
      [&](Back& chosen) { tidy(chosen.word); },
      [](auto& /*wordless*/) {},
  };
  std::visit(add_referees_part, action);
}

Refusal with_reason(Refusal refusal, const Action& action) {
  const Assessment* assessment = nullptr;
  if (const auto* associate = std::get_if<Associate>(&action)) assessment = &associate->assessment;
  if (const auto* idea = std::get_if<GiveIdea>(&action)) assessment = &idea->assessment;
  if (assessment == nullptr || (refusal.code != "doubt" && refusal.code != "foul")) return refusal;
  return std::move(refusal)
      .with("reason", std::string(wire::name_of(assessment->reason)))
      .with("detail", assessment->detail);
}

}  // namespace railhead::brain_train
