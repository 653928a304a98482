#include <array>
#include <cctype>
#include <charconv>

#include "content/structured.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

constexpr std::size_t longest_tag = 400;
constexpr std::size_t longest_entity = 10;

/// How much of the text is markup, and what stands for it.
struct Markup {
  std::size_t size = 0;
  std::string text;
};

/// How long the text is up to and with `closing`, if that comes soon and on this line; otherwise 0.
std::size_t size_through(std::string_view text, std::string_view closing, std::size_t most) {
  const std::string_view near = text.substr(0, most);
  const std::size_t at = near.substr(0, near.find('\n')).find(closing);
  return at == std::string_view::npos ? 0 : at + closing.size();
}

Markup tag_at(std::string_view text) {
  const std::size_t name_start = text.starts_with("</") ? 2 : 1;
  if (text.size() <= name_start || std::isalpha(static_cast<unsigned char>(text[name_start])) == 0) return {};
  // A line break inside a field parts its synonyms.
  const bool breaks = text.starts_with("<br") || text.starts_with("</div") || text.starts_with("</li");
  return {size_through(text, ">", longest_tag), breaks ? "/" : ""};
}

Markup entity_at(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> named{
      {{"&nbsp;", " "}, {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "'"}, {"&apos;", "'"}}};
  for (const auto& [name, plain] : named) {
    if (text.starts_with(name)) return {name.size(), std::string(plain)};
  }
  const std::size_t size = text.starts_with("&#") ? size_through(text, ";", longest_entity) : 0;
  if (size == 0) return {};
  const bool is_hex = text[2] == 'x';
  std::uint16_t point = 0;
  std::from_chars(&text[is_hex ? 3 : 2], &text[size - 1], point, is_hex ? 16 : 10);
  return {size, point >= ' ' && point < 0xD800 ? to_utf8(std::u32string(1, point)) : " "};
}

Markup markup_at(std::string_view text) {
  if (text[0] == '<') return tag_at(text);
  if (text[0] == '&') return entity_at(text);
  if (text.starts_with("[sound:")) return {size_through(text, "]", longest_tag)};
  if (text.starts_with("{{c")) return {size_through(text, "::", longest_entity)};
  return {text.starts_with("}}") ? std::size_t{2} : 0};
}

}  // namespace

std::string without_markup(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Markup markup = markup_at(text);
    plain += markup.size > 0 ? std::string_view(markup.text) : text.substr(0, 1);
    text.remove_prefix(std::max<std::size_t>(markup.size, 1));
  }
  return plain;
}

}  // namespace railhead
