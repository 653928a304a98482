#include "games/brain_train/match.hpp"

#include <algorithm>
#include <set>

#include "game/basic_match.hpp"
#include "games/brain_train/bots/bot.hpp"
#include "games/brain_train/review.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/rules.hpp"
#include "games/brain_train/tell.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {
namespace {

/// What a bot adds to its action.
struct Reasoning {
  std::optional<Thought> why;
  std::vector<Word> unknown;
};
RAILHEAD_WIRE(Reasoning, why, unknown)

RawJson write_decision(const Decision& decision) {
  return {wire::joined(wire::to_json(decision.action), wire::to_json(Reasoning{decision.why, decision.unknown}))};
}

Summary summary_of(const Definition& definition, const State& state) {
  Summary summary{definition.options.mode, definition.options.language, definition.path.side};
  summary.achievements = view_of(definition, state, {}).result->achievements;
  std::vector<TeamSummary> teams;
  for (const Team team : teams_of(definition)) teams.push_back({seats_of(definition, state, team)});
  for (const Route& route : state.history) {
    const int guessed = route.outcome == Outcome::guessed ? 1 : 0;
    ++summary.routes;
    summary.guessed += guessed;
    ++teams[index(route.team)].routes;
    teams[index(route.team)].guessed += guessed;
  }
  summary.teams = std::move(teams);
  return summary;
}

/// Those who sat this game out keep their places, before the others.
void remember_drivers(const Definition& definition, const State& state, std::vector<int>& drivers) {
  constexpr std::ptrdiff_t most_remembered = std::ptrdiff_t{2} * most_players;
  if (definition.rota.empty()) return;
  for (const Seat seat : state.drivers) {
    const int player = definition.rota[index(seat)];
    std::erase(drivers, player);
    drivers.push_back(player);
  }
  if (std::ssize(drivers) > most_remembered) drivers.erase(drivers.begin(), drivers.end() - most_remembered);
}

class BrainTrainMatch final : public BasicMatch<BrainTrainMatch, Definition, State, Event> {
 public:
  BrainTrainMatch(std::shared_ptr<const Definition> definition, const LanguageSet& language, const Referee* referee)
      : BasicMatch(std::move(definition)), language_(language), referee_(referee) {}

  MaybeRefusal act(Step& step, Seat seat, const json::value& sent) override {
    auto action = wire::read<Action>(sent);
    review(referee_, *definition(), state(), action);
    const Reasoning reasoning = step.attendance.bots.has(seat) ? wire::read<Reasoning>(sent) : Reasoning{};
    const std::optional<Thought>& why = reasoning.why;
    MaybeRefusal refusal;
    record(step, [&](GamePlay& play) {
      if (why) play.emit(BotReasoned{seat, why->about, why->word, why->candidates});
      for (const Word& word : reasoning.unknown) {
        if (state().route && !contains(state().route->unknown_to_bots, word)) play.emit(BotPuzzled{seat, word});
      }
      refusal = brain_train::act(play, seat, action);
    });
    return refusal ? with_reason(std::move(*refusal), action) : refusal;
  }

  void change_player(Step& step, Seat seat) override {
    record(step, [&](GamePlay& play) { give_new_word(play, seat); });
  }

  bool stalled(const Attendance& attendance) const override { return is_stalled({*definition(), state(), attendance}); }
  bool may_speak(Seat seat) const override { return !must_stay_silent(state(), seat); }

  RawJson setup() const override {
    return {wire::to_json(
        Setup{definition()->options, definition()->path, info_of(language_), house_rule_for(definition()->lengths)})};
  }

  std::optional<Ending> ending() const override {
    if (state().phase() != Phase::over) return std::nullopt;
    const RawJson summary{wire::to_json(summary_of(*definition(), state()))};
    return Ending{state().winner ? seats_of(*definition(), state(), *state().winner) : SeatSet{}, summary};
  }

  std::optional<BotTurn> bot_turn(Seat seat, std::string_view level, const Attendance& attendance) const override {
    Sight sight = sight_of(*definition(), state(), seat, attendance);
    if (referee_ == nullptr) sight.own.asked_to_propose = false;
    const auto pace = pace_of(sight);
    if (!pace) return std::nullopt;
    return BotTurn{
        *pace, [referee = referee_, seen = std::move(sight), skill = level_named(level)](Chance& chance) {
          return write_decision(referee != nullptr ? decide(*referee, seen, skill, chance) : stand_aside(seen));
        }};
  }

  // Cards in hand count as seen. Words of other decks stay as they were.
  void remember(RawJson& memory) const override {
    const std::vector<Word>& deck = definition()->deck;
    const Alphabet& alphabet = *definition()->alphabet;
    std::set<std::u32string> own;
    for (const Word& word : deck) own.insert(alphabet.key(word));
    Memory kept = read_memory(memory);
    std::vector<Word>& seen = kept.seen;
    std::erase_if(seen, [&](const Word& word) { return own.contains(alphabet.key(word)); });
    for (std::size_t card = 0; card < deck.size(); ++card) {
      if (state().cards[card] != Pile::deck) seen.push_back(deck[card]);
    }
    remember_drivers(*definition(), state(), kept.drivers);
    memory.text = wire::to_json(kept);
  }

 private:
  const LanguageSet& language_;
  const Referee* referee_;
};

}  // namespace

std::unique_ptr<Match> make_match(std::shared_ptr<const Definition> definition, const LanguageSet& language,
                                  const Referee* referee) {
  return std::make_unique<BrainTrainMatch>(std::move(definition), language, referee);
}

Memory read_memory(const RawJson& kept) {
  const json::value memory = kept.parsed();
  return memory.is_null() ? Memory{} : wire::read<Memory>(memory);
}

}  // namespace railhead::brain_train
