#pragma once

#include <array>
#include <map>

#include "content/files.hpp"
#include "games/brain_train/deck.hpp"
#include "games/brain_train/referee.hpp"

namespace railhead::brain_train {

/// What is in the box: path cards, and for each language a deck and a referee.
class Library {
 public:
  explicit Library(const Resources& resources);

  const Referee& referee(Language language) const { return referees_[index(language)]; }
  const PathCard& path_for(const Options& options, int seats) const;
  /// `seen` are the words of the table's earlier games.
  Definition define(const Options& options, int seats, const PathCard& path, const std::vector<Word>& seen = {}) const;

 private:
  std::array<Referee, 2> referees_;
  std::array<Deck, 2> decks_;
  std::map<std::string, PathCard> paths_;
};

/// Throws BadInput if an option is out of range.
void check_ranges(const Options& options);

}  // namespace railhead::brain_train
