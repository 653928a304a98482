#pragma once

#include <optional>
#include <string_view>

#include "wire/reader.hpp"

namespace railhead {

/// The part of YAML that word lists use: maps and lists by indentation, lists in brackets, and blocks of text, which
/// become lists of their lines. Empty unless the whole text is such an outline, with a map in it.
std::optional<json::value> read_outline(std::string_view text);

}  // namespace railhead
