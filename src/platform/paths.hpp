#pragma once

#include <filesystem>
#include <string_view>

namespace railhead {

/// A path from UTF-8 that may not be ASCII. On Windows, a path made straight from a string reads it in a code page.
inline std::filesystem::path path_named(std::string_view name) { return std::u8string(name.begin(), name.end()); }

}  // namespace railhead
