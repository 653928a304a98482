#include "text/utf8.hpp"

#include <unicode/utf8.h>

#include <array>
#include <cstdint>

namespace railhead {
namespace {

/// Calls `take` with each code point, or with a negative number for ill-formed bytes.
template <class Take>
void decode(std::string_view bytes, Take take) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const auto length = static_cast<std::int32_t>(bytes.size());
  for (std::int32_t at = 0; at < length;) {
    UChar32 point = 0;
    U8_NEXT(data, at, length, point);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
    take(point);
  }
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  bool valid = true;
  decode(bytes, [&](UChar32 point) { valid = valid && point >= 0; });
  return valid;
}

std::u32string from_utf8(std::string_view bytes) {
  std::u32string text;
  decode(bytes, [&](UChar32 point) { text += point < 0 ? U'\uFFFD' : static_cast<char32_t>(point); });
  return text;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t point : text) {
    std::array<char, U8_MAX_LENGTH> buffer{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(buffer, length, point);
    bytes.append(buffer.data(), length);
  }
  return bytes;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace railhead
