#include "support/random_play.hpp"

#include "brain_train/fixture.hpp"

namespace railhead::brain_train {

struct Tester {
  using Definition = brain_train::Definition;
  using State = brain_train::State;
  using Event = brain_train::Event;

  static bool over(const State& state) { return state.phase() == Phase::over; }

  static Action action(const Definition& definition, const State& state, Seat who, const Attendance& attendance,
                       Chance& chance) {
    const SeatView own = seat_view_of(definition, state, who, attendance);
    Verb verb =
        own.can.empty() || chance.percent(5) ? static_cast<Verb>(chance.below(verb_count)) : chance.pick(own.can);
    // Or few games would get far.
    if ((verb == Verb::call_foul || verb == Verb::pass) && chance.percent(90)) verb = Verb::answer;

    const auto cell = static_cast<Cell>(chance.below(longest_word));
    const Seat other = static_cast<Seat>(chance.below(definition.seats));
    const Word guess = chance.pick(definition.deck);
    const Assessment verdict = chance.percent(4) ? same_root : Assessment{};
    switch (verb) {
      case Verb::volunteer: return Volunteer{};
      case Verb::name_driver: return NameDriver{other};
      case Verb::associate: return association(own, cell, verdict, chance);
      case Verb::call_hint: return CallHint{static_cast<Hint>(chance.below(2))};
      case Verb::give_idea: return GiveIdea{guess, true, chance.percent(50), verdict};
      case Verb::give_letter: return GiveLetter{cell};
      case Verb::propose: return Propose{guess};
      case Verb::back: return Back{guess};
      case Verb::ask_bots: return AskBots{};
      case Verb::answer: return Answer{guess, true, {true, chance.percent(70)}};
      case Verb::pass: return Pass{};
      case Verb::final_answer: return FinalAnswer{};
      case Verb::mark: return Mark{static_cast<Heard>(chance.below(3))};
      case Verb::choose: return Choose{static_cast<Token>(chance.below(3))};
      case Verb::go_on: return GoOn{};
      case Verb::call_foul: return CallFoul{other, chance.percent(30)};
      case Verb::appeal: return Appeal{};
      case Verb::take_back_hint: return TakeBackHint{};
      case Verb::consider_foul: return ConsiderFoul{};
      case Verb::give_up: return GiveUp{};
      case Verb::vote: break;
    }
    return Vote{chance.percent(60)};
  }

  static Associate association(const SeatView& own, Cell cell, const Assessment& verdict, Chance& chance) {
    const std::string tail(static_cast<std::size_t>(chance.between(1, 9)), 'x');
    if (own.cells.empty()) return {cell, word(tail)};
    const Letter initial =
        own.initials.empty() ? own.cells[index(cell) % own.cells.size()].letter : chance.pick(own.initials);
    return {chance.percent(10) ? std::nullopt : std::optional(cell), word(to_utf8(initial) + tail), true, verdict};
  }

  static const char* broken(const Definition& definition, const State& state) {
    if (state.gears < 0 || state.gears > max_gears) return "gears are out of range";
    for (const Train& train : state.trains) {
      if (std::ranges::min(train.hints) < 0 || std::ranges::max(train.hints) > max_hints)
        return "hints are out of range";
      if (train.station < 0 || train.station > definition.routes()) return "a train has left the line";
    }
    const auto held = std::ranges::count_if(state.hands, [](auto card) { return card.has_value(); });
    if (held != std::ranges::count(state.cards, Pile::hand)) return "a card is lost";
    if (state.route && state.route->failed_attempts > max_attempts) return "too many attempts";
    if (state.route && state.route->open() && !state.hands[index(state.route->driver)]) return "the driver has no card";
    return nullptr;
  }

  /// Other words of other lengths in every place of the deck but the viewer's, and another secret behind the open
  /// cells.
  static void redraw(Definition& definition, State& state, Seat viewer, Chance& chance) {
    const auto any_length = [&](std::size_t at_least) {
      return std::u32string(static_cast<std::size_t>(chance.between(static_cast<int>(at_least), longest_word)), U'ю');
    };
    for (std::size_t card = 0; card < definition.deck.size(); ++card) {
      if (state.hands[index(viewer)] == static_cast<Card>(card)) continue;
      definition.deck[card] = Word{any_length(shortest_word)};
      if (state.cards[card] != Pile::hand) state.cards[card] = chance.percent(50) ? Pile::deck : Pile::discards;
    }
    if (!state.route || !state.route->open() || state.route->driver == viewer) return;

    std::u32string secret = any_length(shortest_word);
    for (std::size_t at = 0; at < state.route->cells.size(); ++at) {
      if (!state.route->cells[at]) continue;
      secret.resize(std::max(secret.size(), at + 1), U'ю');
      secret[at] = static_cast<char32_t>(state.route->cells[at]->letter);
    }
    state.route->secret = Word{secret};
    state.route->thoughts.clear();
  }
};

/// Seats, then the path card.
class RandomPlay : public testing::TestWithParam<std::pair<int, const char*>> {};

TEST_P(RandomPlay, NeverDeadEndsBreaksAnInvariantOrLeaksASecret) {
  const auto [seats, card] = GetParam();
  const bool hard = std::string_view(card).ends_with("hard");
  const Options options{
      .language = Language{"ru"},
      .mode = std::string_view(card).starts_with("competitive") ? Mode::competitive : Mode::cooperative,
      .gears = hard ? 5 : 7,
      .hints = 2,
      .hourglass = hard,
      .referee = hard ? Strictness::strict : Strictness::helpful,
      .spoken = !hard};
  const std::string words = std::string(russian_words) + " соль тьма мышь ёлка паровоз съезд";
  Definition definition = definition_of(seats, options, card_named(card), words);
  for (int player = 0; player < seats && seats > most_without_a_rota; ++player) definition.rota.push_back(player);
  check_random_play<Tester>(definition, definition.is_class() ? 200 : 1000);
}

INSTANTIATE_TEST_SUITE_P(EveryMode, RandomPlay,
                         testing::Values(std::pair{2, "two-normal"}, std::pair{2, "two-hard"},
                                         std::pair{3, "three-normal"}, std::pair{3, "three-hard"},
                                         std::pair{4, "four-normal"}, std::pair{12, "four-hard"},
                                         std::pair{40, "four-normal"}, std::pair{4, "competitive-normal"},
                                         std::pair{6, "competitive-hard"}, std::pair{8, "competitive-normal"}));

}  // namespace railhead::brain_train
