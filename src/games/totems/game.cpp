#include "games/totems/game.hpp"

#include "games/totems/match.hpp"

namespace railhead::totems {
namespace {

struct StoredDefinition {
  int seats = 0;
  Options options;
  RawJson board;
};
RAILHEAD_WIRE(StoredDefinition, seats, options, board)

}  // namespace

Options read_options(const json::value& stored) {
  auto options = wire::read<Options>(stored);
  if (index(std::ranges::max(options.sides)) > 1) throw BadInput("sides: expected 0 or 1");
  for (const Stage pieces : options.head_start) {
    if (pieces > longest_head_start) throw BadInput("head_start: expected 0, 1 or 2");
  }
  return options;
}

std::array<Translations, 2> side_names(const Board& board) {
  return {board.theme.sides[0].name, board.theme.sides[1].name};
}

void Totems::check_options(const json::value& options) const {
  const Options read = read_options(options);
  if (!library_.built_in().contains(read.board)) throw BadInput("board: no such board");
  if (read.theme && !library_.themes().contains(*read.theme)) throw BadInput("theme: no such theme");
}

MaybeRefusal Totems::check_seats(const Choices& choices) const {
  return check_sides(read_options(choices.options), choices.seats);
}

RawJson Totems::preview(const Choices& choices) const {
  Preview shown;
  for (const auto& [id, edition] : library_.built_in()) {
    const Board& board = edition->course().board();
    shown.boards.push_back({id, board.name, board.own_design});
  }
  for (const auto& [id, choice] : library_.themes()) shown.themes.push_back({id, choice.name});

  if (const ThemeChoice* choice = theme_for(choices)) {
    shown.sides = {choice->theme.sides[0].name, choice->theme.sides[1].name};
  } else if (const Content* own = choices.find(board_kind)) {
    // A user's board may have left the library, and is too slow to open just for two names.
    shown.sides = wire::read<BoardLabel>(own->label.parsed()).sides;
  } else {
    shown.sides = side_names(edition_for(choices)->course().board());
  }
  return {wire::to_json(shown)};
}

RawJson Totems::define(const Choices& choices, const RawJson& /*memory*/) const {
  return {
      wire::to_json(StoredDefinition{choices.seats, read_options(choices.options), edition_for(choices)->stored()})};
}

std::unique_ptr<Match> Totems::open(const json::value& definition) const {
  const auto stored = wire::read<StoredDefinition>(definition);
  if (stored.seats < fewest_players || stored.seats > most_players) throw BadInput("seats: not a number that can play");
  return make_match(library_.open(stored.board.text), read_options(wire::member_of(definition, "options")),
                    stored.seats);
}

NewMatch Totems::create(const Choices& choices, const RawJson& memory) const {
  return {define(choices, memory), make_match(edition_for(choices), read_options(choices.options), choices.seats)};
}

SharedEdition Totems::edition_for(const Choices& choices) const {
  SharedEdition edition = unthemed_edition_for(choices);
  const ThemeChoice* choice = theme_for(choices);
  if (choice == nullptr) return edition;
  return library_.open(wire::to_json(with_theme(edition->course().board(), *choice)));
}

const ThemeChoice* Totems::theme_for(const Choices& choices) const {
  const auto chosen = library_.themes().find(read_options(choices.options).theme.value_or(""));
  return chosen != library_.themes().end() ? &chosen->second : nullptr;
}

SharedEdition Totems::unthemed_edition_for(const Choices& choices) const {
  if (const Content* own = choices.find(board_kind)) return library_.open(own->body.text);
  // A board that has since been taken out of the content folder gives way to the default.
  const auto chosen = library_.built_in().find(read_options(choices.options).board);
  return chosen != library_.built_in().end() ? chosen->second : library_.built_in().at(Options{}.board);
}

}  // namespace railhead::totems
