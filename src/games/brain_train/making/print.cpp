#include "games/brain_train/making/print.hpp"

#include <fmt/format.h>

#include <numeric>

#include "games/brain_train/making/built_ins.hpp"
#include "games/brain_train/making/print_art.hpp"
#include "games/brain_train/wire.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {
namespace {

using namespace paint;

constexpr Size task_card{62, 35};

/// Only the word's own cells, as on the card that a driver sees. A long word's are narrower.
std::string task_front(const Kit& kit, const Word& word) {
  constexpr double widest_cell = 7.8;
  const double cell = std::min(widest_cell, (task_card.width - 6) / static_cast<double>(word.size()));
  const double scale = cell / widest_cell;
  std::string svg = frame({2, 2, task_card.width - 4, task_card.height - 4}, kit.fill(cream), brass);
  const std::u32string letters = upper_case(word);
  const double left = (task_card.width - cell * static_cast<double>(letters.size())) / 2;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const double x = left + cell * static_cast<double>(at);
    svg += frame({x + 0.3 * scale, 10, cell - 0.6 * scale, 11.5}, white, navy, 1);
    svg += kit.line({x + 0.6 * scale, 10, cell - 1.2 * scale, 11.5}, Word{letters.substr(at, 1)}.utf8(),
                    {Face::display, 6.2 * scale, navy, Align::centre});
    svg += kit.line({x, 22, cell, 4}, std::to_string(at + 1), {Face::text, 2.6, grey, Align::centre});
  }
  return svg;
}

std::string task_back(const Kit& kit) {
  return frame({3, 3, task_card.width - 6, task_card.height - 6}, kit.fill(sky), navy) +
         locomotive(19, 5.5, 24, kit.fill(paint::red), false) +
         kit.line({5, 23, task_card.width - 10, 7}, kit.word("name"), {Face::display, 5, navy, Align::centre});
}

/// The key of a rule's sentence: parts that the rule does not use count as 0.
std::string key_of(const Station& rule) {
  using wire::name_of;
  const bool by_attempt = contains(
      std::array{Condition::on_attempt, Condition::guessed_by, Condition::any_team_guessed_by}, rule.condition);
  const bool by_number = rule.when == When::start || rule.trait == Trait::at_least || rule.trait == Trait::at_most;
  return fmt::format("{} {} {} {} {} {}", name_of(rule.when), name_of(rule.condition), name_of(rule.effect),
                     by_attempt ? rule.attempt : 0, name_of(rule.trait), by_number ? rule.number : 0);
}

// The train climbs from Start at the foot to the finish at the top.
std::string path_side(const Kit& kit, Size size, const PathCard& card, std::string_view credit) {
  const std::string_view colour = card.side == Side::hard ? paint::red : green;
  std::string svg = frame({2, 2, size.width - 4, size.height - 4}, kit.fill(cream), colour);
  svg += kit.line({6, 5, size.width - 12, 9}, kit.in_language(card.name), {Face::display, 7, navy, Align::centre});
  svg += kit.line({6, 14, size.width - 12, 6}, kit.label(wire::name_of(card.side)),
                  {Face::bold, 4, colour, Align::centre});
  svg += kit.line({6, size.height - 8, size.width - 12, 4}, credit, {Face::text, 2.5, grey, Align::centre});

  const double top = 34;
  const double foot = size.height - 22;
  const double pitch = (foot - top) / static_cast<double>(card.stations.size());
  svg += track(14, top - 6, foot + 6);
  for (const auto& [label, y] : {std::pair{"finish", top - 11}, std::pair{"start", foot + 1}}) {
    svg += frame({6, y, size.width - 12, 10}, kit.fill(brass), navy) +
           kit.line({8, y, size.width - 16, 10}, kit.label(label), {Face::display, 6, navy, Align::centre});
  }
  for (std::size_t at = 0; at < card.stations.size(); ++at) {
    const double y = foot - pitch * static_cast<double>(at + 1);
    const double radius = std::min(6.0, 0.42 * pitch);
    svg += fmt::format(R"(<circle cx="14" cy="{:.2f}" r="{:.2f}" fill="#fff" stroke="{}" stroke-width="1"/>)",
                       y + pitch / 2, radius, colour);
    svg += kit.line({8, y, 12, pitch}, std::to_string(at + 1), {Face::display, 1.2 * radius, navy, Align::centre});
    svg += frame({23, y + 0.8, size.width - 29, pitch - 1.6}, white, sand, 2);
    svg += kit.block({25, y + 1.3, size.width - 33, pitch - 2.6}, kit.word("stations", key_of(card.stations[at])),
                     {Face::text, 4});
  }
  return svg;
}

/// Tokens in a row under a caption, to be crossed out.
std::string tokens(const Kit& kit, double x, double y, std::string_view caption, int count,
                   std::string (*token)(double, double, std::string_view)) {
  std::string svg = kit.line({x, y, 13.0 * count, 6}, caption, {Face::bold, 3.6});
  for (int at = 0; at < count; ++at) svg += token(x + 6 + 13 * at, y + 12.5, kit.fill(brass));
  return svg;
}

std::string hint_tokens(const Kit& kit, double x, double y) {
  std::string svg = tokens(kit, x, y, kit.label("idea"), max_hints, bulb) +
                    tokens(kit, x + 30, y, kit.label("letter"), max_hints, tile);
  for (int at = 0; at < max_hints; ++at) {
    svg += kit.line({x + 30 + 13 * at, y + 7.5, 12, 10}, "A", {Face::display, 8, paint::red, Align::centre});
  }
  return svg;
}

std::string drivers_board(const Kit& kit, Size size, Mode mode, int cells) {
  std::string svg = frame({2, 2, size.width - 4, size.height - 4}, kit.fill(sky), navy) +
                    locomotive(10, 6, 27, kit.fill(paint::red), false);
  svg += kit.line({42, 7, size.width - 52, 10}, kit.label("drivers_board"), {Face::display, 8});
  svg += kit.line({42, 17, size.width - 52, 6}, kit.label(wire::name_of(mode)), {Face::bold, 4.2});

  const double cell = (size.width - 18) / cells;
  for (int at = 0; at < cells; ++at) {
    svg += frame({10 + cell * at, 30, cell - 2, 26}, white, navy, 2);
    svg += kit.line({11.5 + cell * at, 31, 4, 4}, std::to_string(at + 1), {Face::text, 3, grey});
  }
  for (int row = 0; row <= max_attempts; ++row) {
    const double y = 62 + 20 * row;
    svg += frame({10, y, size.width - 20, 17}, white, navy, 2);
    svg += kit.line({12, y + 0.5, 40, 5},
                    row < max_attempts ? fmt::format("{} {}", kit.label("attempt"), row + 1) : kit.label("idea"),
                    {Face::text, 3, grey});
  }

  constexpr double tokens_top = 146;
  if (mode == Mode::cooperative) {
    return svg + tokens(kit, 10, tokens_top + 4, kit.label("gears"), max_gears, gear) +
           hint_tokens(kit, size.width - 66, tokens_top + 4);
  }
  for (const auto& [team, colour, x] :
       {std::tuple{"red", paint::red, 10.0}, std::tuple{"blue", paint::blue, size.width - 66}}) {
    svg += kit.line({x, tokens_top - 3, 56, 7}, kit.label(team), {Face::display, 5.5, colour}) +
           hint_tokens(kit, x, tokens_top + 4);
  }
  return svg;
}

void print_achievements(Kit& kit) {
  const Box page = kit.page();
  std::string svg = kit.line({page.x, page.y, page.width, 14}, kit.label("achievements"), {Face::display, 10});
  double y = page.y + 20;
  for (const std::string& achievement : kit.words("achievements")) {
    svg += frame({page.x, y + 3.5, 8, 8}, white, navy, 1.5) +
           kit.block({page.x + 12, y, page.width - 12, 15}, achievement, {Face::text, 4.6});
    y += 17;
  }
  kit.add_sheet(svg);
}

// The board, and below it the locomotives, which have nothing on their backs.
void print_drivers_board(int cells, Kit& kit) {
  const Box page = kit.page();
  const Size size{page.width, 176};
  const auto side = [&](Mode mode) {
    return placed(page.x, page.y, drivers_board(kit, size, mode, cells)) +
           crop_marks({page.x, page.y, size.width, size.height}, 1, 1);
  };
  std::string front = side(Mode::cooperative);
  front += kit.line({page.x, page.y + 186, page.width, 6}, kit.label("locomotives") + ". " + kit.label("cut_and_fold"),
                    {Face::text, 3.4});
  for (const bool second : {false, true}) {
    const std::string engine = locomotive(3, 3, 30, second ? paint::blue : paint::red, second);
    front += placed(page.x + 4 + (second ? 44 : 0), page.y + 193, standee({36, 23}, 7, engine));
  }
  kit.add_sheet(front, side(Mode::competitive));
}

Size path_card_size(const Kit& kit) { return {kit.page().width / 2, 240}; }

void print_own_path_card(const Library& library, const Choices& choices, Kit& kit) {
  if (choices.find(path_card_kind) == nullptr) return;
  const Size size = path_card_size(kit);
  kit.add_cards(size, {Leaf{path_side(kit, size, library.path_for(choices), "")}});
}

void print_path_cards(const Library& library, Kit& kit) {
  const Size size = path_card_size(kit);
  const auto built_in = [&](std::string_view name, Side side) {
    const PathCard& card = library.path(name, side);
    return path_side(kit, size, card, card.printed ? "" : kit.label("own_design"));
  };
  std::vector<Leaf> cards;
  cards.reserve(path_card_names.size());
  for (const std::string_view name : path_card_names)
    cards.push_back({built_in(name, Side::normal), built_in(name, Side::hard)});
  kit.add_cards(size, cards);
}

// A stride through the list makes any few sheets a fair sample of the deck.
void print_task_cards(const std::vector<Word>& words, Kit& kit) {
  std::size_t stride = words.size() * 5 / 8;
  while (std::gcd(stride, words.size()) != 1) ++stride;
  const std::string back = task_back(kit);
  std::vector<Leaf> cards;
  cards.reserve(words.size());
  for (std::size_t at = 0; at < words.size(); ++at)
    cards.push_back({task_front(kit, words[at * stride % words.size()]), back});
  kit.add_cards(task_card, cards);
}

}  // namespace

void print_kit(const Library& library, const Choices& choices, Kit& kit) {
  kit.add_part("manual", [&] { kit.add_manual(); });
  kit.add_part("achievements", [&] { print_achievements(kit); });
  kit.add_part("drivers_board", [&] { print_drivers_board(library.lengths_for(choices).longest, kit); });
  kit.add_part("own_path_card", [&] { print_own_path_card(library, choices, kit); });
  kit.add_part("path_cards", [&] { print_path_cards(library, kit); });
  kit.add_part("task_cards", [&] { print_task_cards(library.words_for(choices), kit); });
}

}  // namespace railhead::brain_train
