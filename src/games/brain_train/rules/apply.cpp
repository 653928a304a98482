#include <algorithm>

#include "games/brain_train/rules/events.hpp"
#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/roles.hpp"

namespace railhead::brain_train {
namespace {

class Applier {
 public:
  Applier(const Definition& definition, State& state) : definition_(definition), state_(state) {}

  void operator()(const CardDealt& event) {
    state_.hands[index(event.seat)] = event.number;
    state_.cards[index(event.number)] = Pile::hand;
  }
  void operator()(const CardDiscarded& event) {
    state_.cards[index(*state_.hands[index(event.seat)])] = Pile::discards;
    state_.hands[index(event.seat)].reset();
  }
  void operator()(const DeckReshuffled&) { std::ranges::replace(state_.cards, Pile::discards, Pile::deck); }

  void operator()(const DriverChosen& event) { state_.first_driver = event.seat; }
  void operator()(const RouteBegan& event) {
    const Team team = team_of(definition_, state_, event.driver);
    std::erase(state_.drivers, event.driver);
    state_.drivers.push_back(event.driver);
    state_.route = Route{.number = static_cast<int>(state_.history.size()),
                         .driver = event.driver,
                         .team = team,
                         .station = state_.train(team).station,
                         .secret = definition_.deck[index(*state_.hands[index(event.driver)])]};
  }
  void operator()(const PhaseEntered& event) {
    if (event.phase == Phase::hint || event.phase == Phase::marking) state_.interrupted = state_.stage;
    if (event.phase != Phase::hint) state_.hint.reset();
    ask({event.phase, event.clock});
  }
  void operator()(const ClockStopped& event) { state_.stage.clock->left = event.left_ms; }

  void operator()(const CellOpened& event) { route().cells[index(event.cell)] = OpenCell{event.letter, event.by}; }
  void operator()(const AssociationGiven& event) {
    route().associations.push_back({route().failed_attempts + 1, event.cell, event.word, event.waived, event.classes});
  }

  void operator()(const HintCalled& event) {
    state_.hint = event.hint;
    state_.hint_caller = event.seat;
  }
  void operator()(const HintTakenBack&) { state_.hint.reset(); }
  void operator()(const HintSpent& event) {
    --hints(route().team, event.hint);
    ++route().hints_used[index(event.hint)];
  }
  void operator()(const HintLapsed&) { state_.hint.reset(); }
  void operator()(const IdeaGiven& event) { route().idea = event.word; }

  void operator()(const Proposed& event) {
    route().proposals.push_back({event.word, event.seat, {}});
    (*this)(Backed{event.seat, event.word});
  }
  void operator()(const Backed& event) {
    route().proposers.add(event.seat);
    for (Proposal& proposal : route().proposals) {
      proposal.backers.remove(event.seat);
      if (definition_.alphabet->same(proposal.word, event.word)) proposal.backers.add(event.seat);
    }
    if (definition_.is_class())
      std::erase_if(route().proposals, [](const Proposal& proposal) { return proposal.backers.empty(); });
  }
  void operator()(const BotsAsked&) { route().bots_asked = true; }
  void operator()(const BotPuzzled& event) { route().unknown_to_bots.push_back(event.word); }
  void operator()(const WordDoubted& event) { route().doubts.push_back({event.word, event.reason, event.detail}); }
  void operator()(const BotReasoned& event) {
    route().thoughts.push_back({event.seat, event.about, event.word, event.candidates});
  }
  void operator()(const Answered& event) {
    const int attempt = route().failed_attempts + (event.steal ? 0 : 1);
    route().answers.push_back({attempt, event.seat, event.word, event.how, event.right, event.steal});
    if (event.right) credit_finders(event);
    route().proposals.clear();
    route().proposers = {};
    route().bots_asked = false;
  }
  void operator()(const AttemptFailed&) { ++route().failed_attempts; }

  void operator()(const GearsChanged& event) { state_.gears += event.change; }
  void operator()(const HintGained& event) { ++hints(event.team, event.hint); }
  void operator()(const HintLost& event) { --hints(event.team, event.hint); }
  void operator()(const ChoiceOffered& event) {
    state_.choices.push_back({event.kind, event.team, event.cause.value_or(Cause::station)});
    ++state_.prompt;
  }
  void operator()(const ChoiceMade&) {
    state_.choices.erase(state_.choices.begin());
    ++state_.prompt;
  }

  void operator()(const RefereeFouled& event) { route().foul = Foul{event.word, event.reason}; }
  void operator()(const FoulConsidered& event) {
    route().foul_considerers.add(event.seat);
    route().ready.remove(event.seat);
  }
  void operator()(const VoteOpened& event) {
    state_.hint_caller.reset();
    state_.vote = Poll{event.kind, event.caller, event.accused, event.exposed, event.voters};
    if (event.kind == VoteKind::foul) route().foul_callers.add(event.caller);
    if (event.kind == VoteKind::appeal) route().appealed = true;
    ++state_.prompt;
  }
  void operator()(const Voted& event) { (event.yes ? state_.vote->yes : state_.vote->no).add(event.seat); }
  void operator()(const VoteClosed&) {
    state_.vote.reset();
    ++state_.prompt;
  }

  void operator()(const RouteGivenUp&) { route().given_up = true; }
  void operator()(const RouteEnded& event) {
    route().outcome = event.outcome;
    route().proposals.clear();
    route().ready = {};
  }
  void operator()(const WentOn& event) { route().ready.add(event.seat); }
  void operator()(const RouteScored&) {
    state_.history.push_back(route());
    ask({Phase::scored});
  }
  void operator()(const TrainMoved& event) { state_.trains[index(event.team)].station = event.station; }
  void operator()(const GameEnded& event) {
    if (state_.phase() != Phase::scored) state_.history.push_back(route());
    state_.winner = event.winner;
    state_.choices.clear();
    state_.hint.reset();
    ask({Phase::over});
  }

 private:
  Route& route() { return *state_.route; }
  int& hints(Team team, Hint hint) { return state_.trains[index(team)].hints[index(hint)]; }
  void credit_finders(const Answered& event) {
    const Proposal* proposal = route().proposal(event.word.value_or(route().secret), *definition_.alphabet);
    route().finder = proposal != nullptr ? std::optional(proposal->seat) : event.seat;
    if (proposal != nullptr) route().finders = proposal->backers;
    if (route().finder) route().finders.add(*route().finder);
  }
  void ask(Stage stage) {
    state_.stage = stage;
    ++state_.prompt;
  }

  const Definition& definition_;
  State& state_;
};

}  // namespace

State initial_state(const Definition& definition) {
  State state;
  const Supplies supplies = definition.supplies.value_or(mode_of(definition).supplies(definition.options));
  state.gears = supplies.gears;
  state.drivers = definition.past_drivers;
  for (const Team team : {red, blue}) state.trains[index(team)].hints = supplies.hints[index(team)];
  state.cards.assign(definition.deck.size(), Pile::deck);
  for (const Card card : definition.discards) state.cards[index(card)] = Pile::discards;
  return state;
}

void apply(const Definition& definition, State& state, const Event& event) {
  std::visit(Applier(definition, state), event);
}

}  // namespace railhead::brain_train
