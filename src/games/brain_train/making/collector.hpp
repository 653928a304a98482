#pragma once

#include <limits>
#include <unordered_map>
#include <unordered_set>

#include "games/brain_train/making/layout.hpp"

namespace railhead::brain_train {

/// Puts a list's cards into a deck, and accounts for every cell that could have been one.
class Collector {
 public:
  Collector(Deck& deck, const Languages& languages)
      : deck_(deck), languages_(languages), language_(languages[deck.language]), alphabet_(language_.alphabet) {}

  /// A server stops well past what a table takes, so that someone a little over can still see what to cut.
  void stop_after(std::size_t items) { most_items_ = items; }

  void take_sheet(const BookSheet& sheet, const Layout& layout);
  /// Names the would-be cards in the columns, or the whole sheet, that were not taken. Call it for every sheet, in
  /// order, once all are taken.
  void report_passed_over(const BookSheet& sheet, const Layout& layout, bool taken);

 private:
  bool is_heading(const Sheet& rows, std::size_t at, const Layout& layout) const;
  void take_row(const SheetRow& row, const Layout& layout);
  void take_list(int line, std::string cell, bool by_spaces);
  void take_first_synonym(int line, std::string_view cell);
  void take(int line, std::string_view cell);
  void drop(int line, std::string_view text, Refusal why);
  void drop_row(const SheetRow& row, Refusal why);
  /// Drops it if it could be a card, and is not one yet.
  void pass_over(int line, std::string_view cell, const Refusal& why);

  Word word_in(std::string_view bare) const;
  bool is_foreign(const Word& typed, const Word& tidied) const;

  Deck& deck_;
  const Languages& languages_;
  const LanguageFolder& language_;
  const Alphabet& alphabet_;
  std::unordered_map<std::u32string, int> first_lines_;
  std::unordered_set<std::u32string> passed_over_;
  std::optional<std::string> sheet_name_;
  int sheets_reported_ = 0;
  bool for_children_ = false;
  std::size_t most_items_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace railhead::brain_train
