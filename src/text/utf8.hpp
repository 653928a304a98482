#pragma once

#include <string>
#include <string_view>

namespace railhead {

bool is_utf8(std::string_view bytes);

/// Ill-formed bytes become U+FFFD.
std::u32string from_utf8(std::string_view bytes);
std::string to_utf8(std::u32string_view text);

/// Makes text safe inside an element or a quoted attribute of HTML or SVG.
std::string escape_markup(std::string_view text);

}  // namespace railhead
