#pragma once

#include "games/brain_train/making/path_card.hpp"
#include "games/brain_train/rules/roles.hpp"
#include "games/brain_train/rules/rules.hpp"
#include "games/brain_train/wire.hpp"
#include "support/expect.hpp"

namespace railhead::brain_train {

using namespace test;
using namespace std::chrono_literals;

inline Word word(std::string_view text) { return Word{text}; }
inline Seat seat(int number) { return static_cast<Seat>(number); }

inline PathCard card_named(const std::string& name) {
  return read_path_card(Toml::open(content_file_at(source("content/brain-train/paths") / (name + ".toml")))).card;
}

inline PathCard plain_path(std::size_t stations) { return {.stations = std::vector<Station>(stations)}; }

inline Definition definition_of(int seats, const Options& options, PathCard path, std::string_view words) {
  Definition definition{seats, options, std::move(path)};
  for (const std::string_view one : split(words, ' ')) definition.deck.emplace_back(one);
  definition.alphabet = std::make_shared<const Alphabet>(languages()[options.language].alphabet);
  definition.known_initials.assign(definition.path.stations.size(), Word{definition.alphabet->letters});
  return definition;
}

inline constexpr std::string_view russian_words =
    "дорога корова малина победа работа собака газета долина береза ворона лопата монета радуга салями бумага погода";

/// A game played without a dictionary: a test says what the referee thinks. Set it up, then `start` it.
class Ride {
 public:
  explicit Ride(int seats = 2, Mode mode = Mode::cooperative)
      : definition(definition_of(seats, {.language = Language{"ru"}, .mode = mode}, plain_path(9), russian_words)) {
    play.attendance = {.people = SeatSet::all(seats), .host = Seat{0}};
  }

  Ride& gears(int count) { return definition.options.gears = count, *this; }
  Ride& hints(int of_each) { return definition.options.hints = of_each, *this; }
  Ride& hourglass() { return definition.options.hourglass = true, *this; }
  Ride& strict() { return definition.options.referee = Strictness::strict, *this; }
  Ride& stations(std::size_t count) { return path(plain_path(count)); }
  Ride& path(PathCard card) {
    definition.path = std::move(card);
    definition.known_initials.resize(definition.path.stations.size(), definition.known_initials[0]);
    return *this;
  }
  /// Every station has the rule of this one, counted from 1, of a printed card.
  Ride& rule(int number) {
    const PathCard printed =
        card_named(definition.options.mode == Mode::cooperative ? "two-normal" : "competitive-normal");
    return rule(printed.stations.at(static_cast<std::size_t>(number) - 1));
  }
  Ride& rule(const Station& station) { return std::ranges::fill(definition.path.stations, station), *this; }

  /// Deals, with this card for seat 0.
  Ride& deal(std::string_view card = "дорога") {
    definition.deck[0] = word(card);
    definition.lengths = lengths_of(definition.deck);
    state = initial_state(definition);
    play.emit(CardDealt{Seat{0}, Card{0}, word(card)});
    begin_game(play);
    return *this;
  }
  Ride& start(std::string_view card = "дорога") { return deal(card).must(0, Volunteer{}); }

  /// The refusal's code, or "allowed".
  std::string by(int who, const Action& action) { return code(act(play, seat(who), action)); }
  Ride& must(int who, const Action& action) {
    EXPECT_EQ(by(who, action), "allowed") << wire::to_json(action);
    return *this;
  }

  int driver() const { return static_cast<int>(route().driver); }
  int decider() const { return static_cast<int>(view().decider.value()); }

  /// Cells count from 1, and 0 is none.
  std::string try_clue(int cell, std::string_view text, const Assessment& assessment = {}, bool anyway = false) {
    return by(driver(), Associate{cell == 0 ? std::nullopt : std::optional(static_cast<Cell>(cell - 1)), word(text),
                                  anyway, assessment});
  }
  Ride& clue(int cell, std::string_view text) {
    EXPECT_EQ(try_clue(cell, text), "allowed") << text;
    return *this;
  }
  /// On the first cell that is available.
  Ride& clue() {
    const auto cells = own(driver()).cells;
    const auto cell = std::ranges::find(cells, CellStatus::available, &Opening::status);
    return clue(static_cast<int>(cell - cells.begin()) + 1,
                to_utf8(cell->letter) + std::string(route().associations.size() + 1, 'x'));
  }
  Ride& answer(std::string_view text) {
    return must(decider(), Answer{word(text), false, {true, word(text) == route().secret}});
  }
  Ride& guess() { return answer(route().secret.utf8()); }
  Ride& pass() { return must(decider(), Pass{}); }
  Ride& miss(int attempts = 1) { return attempts == 0 ? *this : clue().pass().miss(attempts - 1); }
  Ride& letter(int cell) {
    return must(driver(), CallHint{Hint::letter}).must(driver(), GiveLetter{static_cast<Cell>(cell - 1)});
  }
  Ride& idea(std::string_view text) {
    return must(driver(), CallHint{Hint::idea}).must(driver(), GiveIdea{word(text)});
  }
  Ride& choose(Token token) { return must(static_cast<int>(view().choice.value().seat.value()), Choose{token}); }
  Ride& time_out() { return run_out_of_time(play), *this; }
  Ride& score() {
    EXPECT_EQ(state.phase(), Phase::showing);
    return time_out();
  }
  Ride& win_route() { return clue().guess().score(); }
  Ride& sand(Millis left) { return play.clock_left = left, *this; }

  const Route& route() const { return state.route.value(); }
  View view() const { return view_of(definition, state, play.attendance); }
  SeatView own(int who) const { return seat_view_of(definition, state, seat(who), play.attendance); }
  int station(Team team = red) const { return state.train(team).station; }
  /// Ideas, then Letters.
  std::array<int, 2> stock(Team team = red) const { return state.train(team).hints; }
  Millis time_left() const { return countdown_of(state).value().left; }
  /// As in д___г__.
  std::string cells() const {
    std::string text;
    const auto shown = view().route.value().cells;
    for (const auto& cell : shown) text += cell ? to_utf8(cell->letter) : "_";
    return text;
  }

  Definition definition;
  State state;
  Chance chance = Chance::seeded(1);
  std::vector<Event> events;
  GamePlay play{definition, state, chance, &events};
};

/// Seats 0 and 2 are red.
struct Race : Ride {
  explicit Race(int seats = 4) : Ride(seats, Mode::competitive) { stations(5); }
};

inline const Assessment same_root{Verdict::foul, Reason::same_root};

}  // namespace railhead::brain_train
