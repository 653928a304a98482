#include "games/totems/game.hpp"

#include <fmt/format.h>

#include "games/totems/board_file.hpp"
#include "games/totems/drawing.hpp"
#include "games/totems/match.hpp"
#include "games/totems/print.hpp"
#include "games/totems/simulation.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

Options read_options(const json::value& stored) {
  auto options = wire::read<Options>(stored);
  if (index(std::ranges::max(options.sides)) > 1) throw BadInput("sides: expected 0 or 1");
  return options;
}

std::array<Bilingual, 2> side_names(const Board& board) {
  return {board.theme.sides[0].name, board.theme.sides[1].name};
}

class Totems final : public Game {
 public:
  explicit Totems(const Resources& resources) : library_(resources) {}

  const GameInfo& info() const override { return info_; }

  void check_options(const json::value& options) const override {
    if (!library_.built_in().contains(read_options(options).board)) throw BadInput("board: no such board");
  }

  MaybeRefusal check_seats(const Choices& choices) const override {
    return check_sides(read_options(choices.options), choices.seats);
  }

  RawJson preview(const Choices& choices) const override {
    wire::Writer out;
    out.open_object().key("boards").open_array();
    for (const auto& [id, edition] : library_.built_in()) {
      const Board& board = edition->course().board();
      out.raw(wire::object("id", id, "name", board.name, "own_design", board.own_design));
    }
    // A user's board may have left the library, and is too slow to open just for two names.
    const Content* own = choices.find(board_kind);
    const auto sides = own != nullptr ? wire::read_member<std::array<Bilingual, 2>>(own->label.parsed(), "sides")
                                      : side_names(edition_for(choices)->course().board());
    return {out.close_array().field("sides", sides).close_object().take()};
  }

  RawJson define(const Choices& choices, const RawJson& /*memory*/) const override {
    return {wire::object("seats", choices.seats, "options", read_options(choices.options), "board",
                         edition_for(choices)->stored())};
  }

  std::unique_ptr<Match> open(const json::value& definition) const override {
    const auto seats = wire::read_member<int>(definition, "seats");
    const Options options = read_options(wire::member_of(definition, "options"));
    if (seats < fewest_players || seats > most_players) throw BadInput("seats: not a number that can play");
    return make_match(library_.open(wire::serialize(wire::member_of(definition, "board"))), options, seats);
  }

  NewMatch create(const Choices& choices, const RawJson& memory) const override {
    return {define(choices, memory), make_match(edition_for(choices), read_options(choices.options), choices.seats)};
  }

  std::unique_ptr<Simulation> simulation(const Choices& choices, std::vector<std::string> bots) const override {
    return make_simulation(edition_for(choices), library_.gallery(), read_options(choices.options), std::move(bots));
  }

  std::optional<Inspection> inspect(const ContentFile& file) const override {
    const Gallery& gallery = library_.gallery();
    const auto root = [&] { return Toml::open(file, file.kind); };
    const auto part = [](std::string summary) { return Inspection{.summary = std::move(summary)}; };
    if (file.kind == board_kind) return inspect_board(root());
    if (file.kind == theme_kind) return part("a theme for the " + read_theme(root(), gallery).sides[0].name.en);
    if (file.kind == chance_kind) return part(fmt::format("{} chance cards", read_chance(root(), gallery).size()));
    if (file.kind == rewards_kind) return part(fmt::format("{} reward cards", read_rewards(root()).size()));
    return std::nullopt;
  }

  void print(const Choices& choices, Kit& kit) const override {
    print_kit(edition_for(choices)->course().board(), library_.gallery(), kit);
  }

 private:
  SharedEdition edition_for(const Choices& choices) const {
    if (const Content* own = choices.find(board_kind)) return library_.open(own->body.text);
    // A board that has since been taken out of the content folder gives way to the default.
    const auto chosen = library_.built_in().find(read_options(choices.options).board);
    return chosen != library_.built_in().end() ? chosen->second : library_.built_in().at(Options{}.board);
  }

  Inspection inspect_board(const Toml& root) const {
    auto [board, faults] = read_board(root, library_.gallery());
    Inspection found{
        .content = {.label = {wire::object("name", board.name, "spaces", std::ssize(board.spaces), "sides",
                                           side_names(board))}},
        .faults = std::move(faults),
        .details = {wire::object("svg", Drawing(board).document(library_.gallery()))},
        .text = root.source(),
    };
    if (!found.faults.empty()) return found;
    const SharedEdition edition = library_.open(wire::to_json(board));
    found.content.body = edition->stored();
    found.summary =
        fmt::format("a sound board of {} spaces and {} turntables; the shortest trip is {} steps", board.spaces.size(),
                    board.turntables.size(), edition->course().steps_to_go(edition->course().start(), 0));
    return found;
  }

  Library library_;
  GameInfo info_{"totems", fewest_players, most_players, {"random", "normal", "strong"}, {wire::to_json(Options{})}};
};

}  // namespace

std::unique_ptr<const Game> make_game(const Resources& resources) { return std::make_unique<Totems>(resources); }

}  // namespace railhead::totems
