// Finds the words in a sheet: which rows are headings, and which columns hold the list.
#pragma once

#include "games/brain_train/making/headings.hpp"

namespace railhead::brain_train {

struct Layout {
  std::size_t headings = 0;    ///< How many of the first rows are a title or a header.
  bool may_be_titled = false;  ///< The first row could be a title or a card.
  std::vector<int> columns;    ///< From 1. Empty when every cell is a word.
  bool by_spaces = false;      ///< Only spaces stand between its words.
  MaybeRefusal doubt;          ///< The question to ask, when several columns could be the list.

  std::size_t words = 0;  ///< How many its first rows hold.
  bool holds_a_list = false;
  std::vector<ColumnSource> sources;

  bool uses(int column) const { return columns.empty() || contains(columns, column); }
};

/// `chosen` is the user's answer, if they gave one; column 0 means all. A list that is known to have no headings keeps
/// its first word.
Layout layout_of(const Sheet& sheet, const Languages& languages, const Language& language,
                 const std::vector<int>& chosen, bool may_have_headings);

/// Whether the row is prose, whose words are no cards.
bool is_sentence(const SheetRow& row);

}  // namespace railhead::brain_train
