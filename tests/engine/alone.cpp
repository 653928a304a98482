// The smallest home for the engine: no ICU, files, sockets or threads. That it links is most of the test. It then plays
// a game of Brain Train, in a language that it makes up, to the end.
#include <iostream>

#include "core/platform.hpp"
#include "games/brain_train/game.hpp"
#include "text/unicode.hpp"

namespace railhead {

std::string digest(std::string_view text) { return std::to_string(std::hash<std::string_view>{}(text)); }
void log_error(std::string_view message) { std::cerr << message << '\n'; }

// ASCII is all that this home knows.
bool unicode::is(char32_t point, Kind kind) {
  if (kind == Kind::space) return point == U' ';
  return kind == Kind::letter && point >= U'a' && point <= U'z';
}
char32_t unicode::lower(char32_t point) { return point; }
char32_t unicode::upper(char32_t point) { return point; }
std::u32string unicode::normalised(std::u32string_view text, Form /*form*/) { return std::u32string(text); }
int unicode::graphemes_in(std::u32string_view text) { return static_cast<int>(text.size()); }
std::u32string unicode::skeleton_of(std::u32string_view text) { return std::u32string(text); }

namespace {

bool plays_to_a_win() {
  using namespace brain_train;
  const auto alphabet = std::make_shared<const Alphabet>(Alphabet{.letters = U"abc", .vowels = U"a"});
  const BrainTrain game(
      {{{alphabet, {}, {Word{U"abab"}, Word{U"acac"}, Word{U"abca"}}}}, {{"two-normal", {.stations = {Station{}}}}}});
  const auto match = game.create({game.info().options.parsed(), 2}, {}).match;

  Chance chance = Chance::seeded(1);
  Step step{chance, {.people = SeatSet::all(2)}};
  match->begin(step);
  const json::value card = match->seat_view(Seat{0}, step.attendance).parsed().at("card");
  match->act(step, Seat{0}, {{"type", "volunteer"}});
  match->act(step, Seat{0}, {{"type", "associate"}, {"cell", 0}, {"word", "aa"}});
  match->act(step, Seat{1}, {{"type", "answer"}, {"word", card}});
  match->time_out(step);
  return match->ending() && match->ending()->winners == SeatSet::all(2);
}

}  // namespace
}  // namespace railhead

int main() {
  try {
    return railhead::plays_to_a_win() ? 0 : 1;
  } catch (const std::exception& error) {
    railhead::log_error(error.what());
    return 1;
  }
}
