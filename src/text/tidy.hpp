#pragma once

#include <string>
#include <string_view>

#include "text/word.hpp"

namespace railhead {

/// What a person typed, as a word: composed, in lower case, without outer spaces, stress marks or invisible
/// characters, and with look-alike letters of the other alphabet put right. It may still be no word at all.
Word tidy_word(std::string_view typed, Language language);

/// A name or a line of chat: composed, single-spaced and trimmed, with nothing that steers a terminal or reorders text.
std::string tidy_line(std::string_view typed);

/// At most that many characters of it.
std::string shortened(std::string_view text, std::size_t letters);

Word lower_case(std::string_view text);
std::u32string upper_case(const Word& word);
bool is_letter(char32_t point);
bool is_capital(char32_t point);

/// Whether two tidy lines differ in nothing but case.
bool same_but_for_case(std::string_view a, std::string_view b);

}  // namespace railhead
