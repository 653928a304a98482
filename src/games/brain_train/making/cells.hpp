// Finds the word in one cell or line of a list, among what people write round it.
#pragma once

#include "content/languages.hpp"
#include "content/sheet.hpp"

namespace railhead::brain_train {

bool is_filled(std::string_view cell);
std::ptrdiff_t filled_cells(const SheetRow& row);

/// A cell without its numbering, bullet, quotes, article and closing punctuation, and without what follows the word: a
/// remark in brackets or after a dash, a transcription, a part of speech or a level. A spreadsheet's error is empty.
std::string bare_text(std::string_view cell, const ListWords& words = {});

/// The parts of a cell such as "road, way". There is at least one.
std::vector<std::string> synonyms_in(std::string_view cell);

/// If most lines have only a space or a hyphen between a word and its note, or between the words of a labelled row,
/// this puts a proper separator there.
std::string with_separators_put_in(std::string_view text, const Languages& languages);

/// Without a lexicon, any word in the language's letters.
bool is_real_word(const Word& word, const LanguageFolder& language);

}  // namespace railhead::brain_train
