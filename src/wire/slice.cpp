#include "wire/slice.hpp"

#include <algorithm>

namespace railhead::wire {
namespace {

/// A quote is escaped if an odd number of backslashes stand before it.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
  for (std::size_t at = opening; (at = text.find('"', at + 1)) != std::string_view::npos;) {
    if ((at - text.find_last_not_of('\\', at - 1)) % 2 == 1) return at;
  }
  return text.size();
}

/// Takes a name or a value off the front of `rest`, and the colon, comma or brace that ends it.
std::string_view take_item(std::string_view& rest) {
  std::size_t at = 0;
  for (int depth = 0; at < rest.size(); ++at) {
    const char c = rest[at];
    if (c == '"') {
      at = closing_quote(rest, at);
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if (c == '}' || c == ']') {
      if (depth-- == 0) break;
    } else if (depth == 0 && (c == ',' || c == ':')) {
      break;
    }
  }
  const std::string_view item = rest.substr(0, at);
  rest.remove_prefix(std::min(at + 1, rest.size()));
  return item;
}

}  // namespace

std::string_view member_text(std::string_view object, std::string_view name) {
  if (!object.starts_with('{')) return {};
  for (std::string_view rest = object.substr(1); !rest.empty();) {
    const std::string_view quoted = take_item(rest);
    const std::string_view value = take_item(rest);
    if (quoted.size() == name.size() + 2 && quoted.substr(1, name.size()) == name) return value;
  }
  return {};
}

}  // namespace railhead::wire
