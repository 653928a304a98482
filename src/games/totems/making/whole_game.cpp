#include "games/totems/making/whole_game.hpp"

#include <fmt/format.h>

#include "games/totems/drawing.hpp"
#include "games/totems/game.hpp"
#include "games/totems/making/board_file.hpp"
#include "games/totems/making/built_ins.hpp"
#include "games/totems/making/print.hpp"
#include "games/totems/making/simulation.hpp"

namespace railhead::totems {
namespace {

class WholeTotems final : public Totems, public Inspector, public Simulator, public Printer {
 public:
  using Totems::Totems;

  std::optional<Inspection> inspect(const ContentFile& file) const override {
    const Gallery& gallery = library().gallery();
    const auto root = [&] { return Toml::open(file, file.kind); };
    const auto part = [](std::string summary) { return Inspection{.summary = std::move(summary)}; };
    if (file.kind == board_kind) return inspect_board(root());
    if (file.kind == theme_kind)
      return part("a theme for the " + read_theme(root(), gallery).sides[0].name.in_english());
    if (file.kind == theme_choice_kind)
      return part("a choice of theme: " + read_theme_choice(root(), gallery).name.in_english());
    if (file.kind == chance_kind) return part(fmt::format("{} chance cards", read_chance(root(), gallery).size()));
    if (file.kind == rewards_kind) return part(fmt::format("{} reward cards", read_rewards(root()).size()));
    return std::nullopt;
  }

  std::unique_ptr<Simulation> simulation(const Choices& choices, std::vector<std::string> bots) const override {
    return make_simulation(edition_for(choices), library().gallery(), read_options(choices.options), std::move(bots));
  }

  void print(const Choices& choices, Kit& kit) const override {
    Board board = edition_for(choices)->course().board();
    // A user's board is theirs, even if its file began as a copy of a built-in one.
    if (choices.find(board_kind) != nullptr) board.own_design = false;
    print_kit(board, library().gallery(), kit);
  }

 private:
  Inspection inspect_board(const Toml& root) const {
    auto [board, faults] = read_board(root, library().gallery());
    Inspection found{
        .content = {.label = {wire::to_json(
                        BoardLabel{board.name, static_cast<int>(board.spaces.size()), side_names(board)})}},
        .faults = std::move(faults),
        .details = {wire::to_json(BoardDetails{Drawing(board).document(library().gallery())})},
        .text = root.source(),
    };
    if (!found.faults.empty()) return found;
    const SharedEdition edition = library().open(wire::to_json(board));
    found.content.body = edition->stored();
    found.summary =
        fmt::format("a sound board of {} spaces and {} turntables; the shortest trip is {} steps", board.spaces.size(),
                    board.turntables.size(), edition->course().steps_to_go(edition->course().start(), 0));
    return found;
  }
};

}  // namespace

std::unique_ptr<const Playable> make_game(const Resources& resources) {
  return std::make_unique<WholeTotems>(read_built_ins(resources));
}

}  // namespace railhead::totems
