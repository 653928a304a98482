#include "wire/slice.hpp"

#include <algorithm>

namespace railhead::wire {
namespace {

/// Takes a name or a value off the front of `rest`, and the colon, comma or brace that ends it.
std::string_view take_item(std::string_view& rest) {
  std::size_t at = 0;
  for (int depth = 0; at < rest.size(); ++at) {
    const char c = rest[at];
    if (c == '"') {
      for (++at; at < rest.size() && rest[at] != '"';) at += rest[at] == '\\' ? 2 : 1;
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
