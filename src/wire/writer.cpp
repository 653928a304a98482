#include "wire/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace railhead::wire {

void Writer::grow(std::size_t least) {
  constexpr std::size_t ahead = 256;
  text_.resize(written_ + least + ahead);
}

Writer& Writer::text_key(std::string_view name) {
  string(name).put(':');
  after_value_ = false;
  return *this;
}

Writer& Writer::string(std::string_view text) {
  open('"');
  const auto special = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20; };
  for (const char* from = text.begin(); from != text.end();) {
    const char* next = std::find_if(from, text.end(), special);
    put({from, next});
    if (next == text.end()) break;
    put(*next == '"' ? "\\\"" : *next == '\\' ? "\\\\" : fmt::format("\\u{:04x}", static_cast<int>(*next)));
    from = next + 1;
  }
  return close('"');
}

Writer& Writer::number(std::int64_t value) {
  if (value >= 0 && value <= 9) return open(static_cast<char>('0' + value)).end_value();
  const fmt::format_int digits(value);
  return raw({digits.data(), digits.size()});
}

Writer& Writer::real(double value) { return raw(std::isfinite(value) ? fmt::format("{:.6g}", value) : "null"); }

}  // namespace railhead::wire
