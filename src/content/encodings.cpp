#include "content/encodings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/files.hpp"
#include "core/refusal.hpp"
#include "platform/code_pages.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

/// In UTF-16 without a mark, the high bytes of Latin and Cyrillic letters are 0 and 4.
bool has_high_bytes_at(std::string_view bytes, std::size_t first) {
  std::size_t high = 0;
  for (std::size_t at = first; at < bytes.size(); at += 2) high += bytes[at] == 0 || bytes[at] == 4 ? 1 : 0;
  return high * 5 > bytes.size() * 2;
}

std::string from_unicode(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.starts_with("\xFF\xFE")) return decode(bytes.substr(2), "UTF-16LE");
  if (bytes.starts_with("\xFE\xFF")) return decode(bytes.substr(2), "UTF-16BE");
  if (has_high_bytes_at(bytes, 1)) return decode(bytes, "UTF-16LE");
  return has_high_bytes_at(bytes, 0) ? decode(bytes, "UTF-16BE") : std::string(bytes);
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

std::string as_text(std::string_view bytes, std::string_view name) {
  std::string text = with_unix_line_ends(from_unicode(bytes));
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!is_utf8(line) || line.find('\0') != std::string_view::npos) {
      throw BadInput(fmt::format("{}:{}: not UTF-8 text; save the file as UTF-8", name, number), Flaw::not_text,
                     number);
    }
  }
  return text;
}

std::vector<std::string> readings_of(std::string_view bytes, std::string_view name) {
  const std::string unicode = from_unicode(bytes);
  if (unicode.find('\0') != std::string::npos || unicode.starts_with("%PDF") || unicode.starts_with("{\\rtf")) {
    throw BadInput(fmt::format("{}: not a text file; save the list as text, CSV or xlsx", name), Flaw::wrong_file_type);
  }
  if (is_utf8(unicode)) return {with_unix_line_ends(unicode)};

  // A bare decoding comes last, for UTF-8 with a stray byte in it.
  std::vector<std::string> readings;
  for (const char* encoding : {"windows-1251", "KOI8-R", "cp866", "x-mac-cyrillic", "windows-1252", "UTF-8"}) {
    readings.push_back(with_unix_line_ends(decode(unicode, encoding)));
  }
  return readings;
}

}  // namespace railhead
