#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace railhead {

/// Where the built-in content and the lexicons are.
struct Resources {
  std::filesystem::path content;
  std::filesystem::path lexicons;
};

inline constexpr std::size_t max_file_bytes = std::size_t{16} << 20U;

/// The file's bytes. Like everything here, it throws BadInput with the path and the cause.
std::string read_file(const std::filesystem::path& path);

/// The file as UTF-8 with Unix line ends. It may be UTF-8, with or without a byte order mark, or UTF-16 with one.
std::string read_text(const std::filesystem::path& path);

std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace railhead
