#pragma once

#include <map>
#include <mutex>

#include "content/files.hpp"
#include "game/game.hpp"
#include "games/brain_train/decks/deck.hpp"
#include "games/brain_train/referee.hpp"

namespace railhead::brain_train {

inline constexpr std::array<std::string_view, 4> path_card_names{"two", "three", "four", "competitive"};

/// What is in the box: path cards, and for each language a deck and a referee.
class Library {
 public:
  explicit Library(const Resources& resources);

  const Referee& referee(Language language) const;
  Lexicons lexicons() const { return {&lexicons_[0], &lexicons_[1]}; }
  const PathCard& path(std::string_view name, Side side) const;

  // The table's own, or else the built-in one that suits its options.
  PathCard path_for(const Choices& choices) const;
  std::vector<Word> words_for(const Choices& choices) const;

  /// `seen` are the words of the table's earlier games.
  Definition define(const Choices& choices, const std::vector<Word>& seen = {}) const;

 private:
  /// Making one pages its lexicon in, which a server that never plays that language need not pay for.
  struct Shelf {
    Referee referee;
    Deck deck;
  };
  const Shelf& shelf(Language language) const;

  std::array<Lexicon, 2> lexicons_;
  std::filesystem::path folder_;
  std::map<std::string, PathCard> paths_;
  mutable std::array<std::once_flag, 2> stocked_;
  mutable std::array<std::optional<Shelf>, 2> shelves_;
};

/// Throws BadInput if an option is out of range.
void check_ranges(const Options& options);

}  // namespace railhead::brain_train
