#pragma once

#include "game/playable.hpp"
#include "games/totems/library.hpp"
#include "games/totems/messages.hpp"

namespace railhead::totems {

/// Totems 'n' Towers, as tables and replays play it.
class Totems : public Playable {
 public:
  explicit Totems(BuiltIns built_ins) : library_(std::move(built_ins)) {}

  const GameInfo& info() const override { return info_; }
  void check_options(const json::value& options) const override;
  MaybeRefusal check_seats(const Choices& choices) const override;
  RawJson preview(const Choices& choices) const override;
  RawJson define(const Choices& choices, const RawJson& memory) const override;
  std::unique_ptr<Match> open(const json::value& definition) const override;
  NewMatch create(const Choices& choices, const RawJson& memory) const override;
  void describe(wire::Schema& schema) const override;

  const Library& library() const { return library_; }
  /// The table's own board, or else the built-in one that its options name, in the theme that they name.
  SharedEdition edition_for(const Choices& choices) const;

 private:
  SharedEdition unthemed_edition_for(const Choices& choices) const;
  /// Null if the board keeps its own.
  const ThemeChoice* theme_for(const Choices& choices) const;

  Library library_;
  GameInfo info_{
      "totems", fewest_players, most_players, {"random", "peaceful", "normal", "strong"}, {wire::to_json(Options{})}};
};

/// Throws BadInput.
Options read_options(const json::value& stored);
std::array<Translations, 2> side_names(const Board& board);

}  // namespace railhead::totems
