#include "games/brain_train/tell.hpp"

#include <fmt/format.h>

#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {

std::string tell(const Definition& definition, const State& state, const Event& event,
                 std::span<const std::string> names) {
  using wire::name_of;
  const auto who = [&](std::optional<Seat> seat) { return seat ? names[index(*seat)] : "The team"; };
  const auto team = [&](Team one) -> std::string_view {
    if (teams_of(definition).size() == 1) return "The team";
    return one == red ? "Red" : "Blue";
  };
  const Overloaded sentence{
      [&](const CardDealt& e) { return fmt::format("{} draws \"{}\".", who(e.seat), e.card.utf8()); },
      [&](const DeckReshuffled&) { return fmt::format("The discards are shuffled into a new deck."); },
      [&](const RouteBegan& e) {
        return fmt::format("Route {}, station {}: {} drives.", state.route->number + 1, state.route->station + 1,
                           who(e.driver));
      },
      [&](const CellOpened& e) { return fmt::format("Letter {} is \"{}\".", index(e.cell) + 1, to_utf8(e.letter)); },
      [&](const AssociationGiven& e) { return fmt::format("The association is \"{}\".", e.word.utf8()); },
      [&](const HintCalled& e) { return fmt::format("{} calls the {} hint.", who(e.seat), name_of(e.hint)); },
      [&](const HintLapsed& e) { return fmt::format("The {} hint lapses.", name_of(e.hint)); },
      [&](const HintTakenBack& e) { return fmt::format("{} takes the {} hint back.", who(e.seat), name_of(e.hint)); },
      [&](const WordDoubted& e) { return fmt::format("The referee doubted \"{}\".", e.word.utf8()); },
      [&](const BotPuzzled& e) { return fmt::format("The bots do not know \"{}\".", e.word.utf8()); },
      [&](const IdeaGiven& e) { return fmt::format("The idea is \"{}\".", e.word.utf8()); },
      [&](const Proposed& e) { return fmt::format("{} proposes \"{}\".", who(e.seat), e.word.utf8()); },
      [&](const Backed& e) { return fmt::format("{} backs \"{}\".", who(e.seat), e.word.utf8()); },
      [&](const Answered& e) {
        if (e.how == How::timed_out) return fmt::format("Time runs out.");
        if (e.how == How::passed) return fmt::format("{} passes.", who(e.seat));
        return fmt::format("{} {} {}: {}.", who(e.seat), e.steal ? "tries to steal with" : "answers",
                           e.word ? '"' + e.word->utf8() + '"' : "aloud", e.right ? "right" : "wrong");
      },
      [&](const GearsChanged& e) {
        return fmt::format("Gears {:+} ({}), leaving {}.", e.change, name_of(e.cause), state.gears);
      },
      [&](const HintGained& e) { return fmt::format("{} gains one {} hint.", team(e.team), name_of(e.hint)); },
      [&](const HintLost& e) { return fmt::format("{} loses one {} hint.", team(e.team), name_of(e.hint)); },
      [&](const RefereeFouled& e) {
        return fmt::format("The referee fouls \"{}\" ({}).", e.word.utf8(), name_of(e.reason));
      },
      [&](const VoteOpened& e) {
        return e.kind == VoteKind::foul ? fmt::format("{} calls a foul on {}.", who(e.caller), who(e.accused))
                                        : fmt::format("{} appeals.", who(e.caller));
      },
      [&](const VoteClosed& e) { return fmt::format("The vote {}.", e.carried ? "is carried" : "fails"); },
      [&](const RouteGivenUp& e) { return fmt::format("{} has no word to give.", who(e.seat)); },
      [&](const RouteEnded& e) { return fmt::format("The word was \"{}\": {}.", e.secret.utf8(), name_of(e.outcome)); },
      [&](const TrainMoved& e) {
        return fmt::format("{} has passed {} of {} routes.", team(e.team), e.station, definition.routes());
      },
      [&](const GameEnded& e) {
        return e.winner ? fmt::format("{} wins.", team(*e.winner)) : fmt::format("The train crashes.");
      },
      [](const auto&) { return std::string{}; },
  };
  return std::visit(sentence, event);
}

}  // namespace railhead::brain_train
