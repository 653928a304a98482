// Tells a list's titles, headers and subheadings from its words.
#pragma once

#include <algorithm>
#include <span>

#include "content/sheet.hpp"
#include "games/brain_train/making/deck.hpp"

namespace railhead::brain_train {

using Rows = std::span<const SheetRow>;

template <class Holds>
bool nearly_all(Rows rows, Holds holds) {
  return !rows.empty() && 10 * std::ranges::count_if(rows, holds) >= 8 * std::ssize(rows);
}

/// How many of the first rows are a title or a header.
std::size_t headings_in(Rows rows, const Languages& languages, const LanguageFolder& language);
/// Whether it is the header again, as at the top of each page.
bool repeats_header(const SheetRow& row, Rows headings, const Languages& languages);
/// Whether it is the heading of a column of words, in any language.
bool names_words(std::string_view cell, const Languages& languages);
/// By a capital that the rows below lack.
bool stands_out(const SheetRow& row, Rows below);

/// Whether the row opens a section, as in [children].
bool is_section(const SheetRow& row);
/// Whether it is a subheading, as in "Animals:", or a line of totals.
bool is_label(const SheetRow& row, const Languages& languages);

}  // namespace railhead::brain_train
