#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace railhead {

/// The bytes as UTF-8 with Unix line ends. They may be UTF-8, with or without a byte order mark, or UTF-16.
/// Otherwise it throws BadInput with `name` and the line.
std::string as_text(std::string_view bytes, std::string_view name);

/// The same for Unicode. For any other text, its reading in each of the old code pages that people still meet, the
/// commonest first: a short list says too little for statistics to choose, but a dictionary can.
std::vector<std::string> readings_of(std::string_view bytes, std::string_view name);

}  // namespace railhead
