#include "content/files.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/refusal.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

std::string without_byte_order_mark(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), "UTF-16").toUTF8String(text);
}

std::string with_unix_line_ends(std::string_view text) {
  std::string lines;
  char previous = 0;
  for (const char c : text) {
    if (c != '\n' || previous != '\r') lines += c == '\r' ? '\n' : c;
    previous = c;
  }
  return lines;
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1U << 16U> chunk{};
  while (file && bytes.size() <= max_file_bytes) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (bytes.size() > max_file_bytes) {
    throw BadInput(fmt::format("{}: larger than {} MiB", path.string(), max_file_bytes >> 20U));
  }
  if (!file.eof()) throw BadInput(fmt::format("{}: {}", path.string(), std::generic_category().message(errno)));
  return bytes;
}

std::string read_text(const std::filesystem::path& path) {
  std::string text = with_unix_line_ends(without_byte_order_mark(read_file(path)));
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!is_utf8(line) || line.find('\0') != std::string_view::npos) {
      throw BadInput(fmt::format("{}:{}: not UTF-8 text; save the file as UTF-8", path.string(), number));
    }
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

}  // namespace railhead
