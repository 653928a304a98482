#include "content/outline.hpp"

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <vector>

#include "text/utf8.hpp"

namespace railhead {
namespace {

struct OutlineLine {
  std::size_t indent = 0;
  std::string_view text;

  bool is_item() const { return text == "-" || text.starts_with("- "); }
  /// Where the colon after its key is, or npos.
  std::size_t colon() const {
    const std::size_t at = text.find(": ");
    return at == std::string_view::npos && text.ends_with(':') ? text.size() - 1 : at;
  }
};

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

json::value scalar_or_list(std::string_view text) {
  if (!text.starts_with('[') || !text.ends_with(']')) return json::string(text);
  json::array items;
  for (const std::string_view item : split(text.substr(1, text.size() - 2), ','))
    items.emplace_back(without_blanks(item));
  return items;
}

class OutlineReader {
 public:
  explicit OutlineReader(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
      const std::string_view content = without_blanks(line);
      if (content.empty() || content.starts_with('#') || content == "---" || content == "...") continue;
      lines_.push_back({line.find_first_not_of(' '), content});
    }
  }

  std::optional<json::value> whole() {
    if (lines_.empty()) return std::nullopt;
    json::value value = block(0);
    if (at_ < lines_.size() || !has_structure_) return std::nullopt;
    return value;
  }

 private:
  bool next_is_at(std::size_t indent) const { return at_ < lines_.size() && lines_[at_].indent == indent; }

  json::value block(int depth) {
    if (depth > wire::max_nesting) return nullptr;
    const OutlineLine first = lines_[at_];
    if (first.is_item()) return list(first.indent, depth);
    if (first.colon() != std::string_view::npos) return map(first.indent, depth);
    if (depth > 0 && (at_ + 1 == lines_.size() || lines_[at_ + 1].indent < first.indent))
      return scalar_or_list(lines_[at_++].text);
    return depth > 0 ? text_lines(first.indent) : nullptr;
  }

  json::value text_lines(std::size_t indent) {
    json::array lines;
    while (at_ < lines_.size() && lines_[at_].indent >= indent) lines.emplace_back(lines_[at_++].text);
    return lines;
  }

  json::value list(std::size_t indent, int depth) {
    json::array items;
    while (next_is_at(indent) && lines_[at_].is_item()) {
      // What follows the dash is a block of its own, further in.
      OutlineLine& line = lines_[at_];
      const std::string_view rest = without_blanks(line.text.substr(1));
      line = {indent + line.text.size() - rest.size(), rest};
      if (rest.empty()) ++at_;
      if (at_ < lines_.size() && lines_[at_].indent > indent) items.push_back(block(depth + 1));
    }
    // Records repeat their keys. A glossary with bullets does not.
    const auto first_key = [&](std::size_t at) {
      return items[at].is_object() ? std::string(items[at].as_object().begin()->key()) : "";
    };
    if (items.size() > 1 && !first_key(0).empty() && first_key(0) == first_key(1)) has_structure_ = true;
    return items;
  }

  json::value map(std::size_t indent, int depth) {
    json::object members;
    while (next_is_at(indent) && !lines_[at_].is_item() && lines_[at_].colon() != std::string_view::npos) {
      const OutlineLine line = lines_[at_++];
      const std::string_view rest = without_blanks(line.text.substr(line.colon() + 1));
      const bool opens_text = rest.size() <= 2 && (rest.starts_with('|') || rest.starts_with('>'));
      const bool has_block =
          at_ < lines_.size() && (lines_[at_].indent > indent || (next_is_at(indent) && lines_[at_].is_item()));
      json::value value = scalar_or_list(rest);
      if (has_block && opens_text) value = text_lines(indent + 1);
      if (has_block && rest.empty()) value = block(depth + 1);
      has_structure_ = has_structure_ || value.is_structured();

      // A plain list may use one subheading twice, and must not lose the first one's words.
      std::string key(line.text.substr(0, line.colon()));
      if (members.contains(key)) key += ' ' + std::to_string(at_);
      members[key] = std::move(value);
    }
    return members;
  }

  std::vector<OutlineLine> lines_;
  std::size_t at_ = 0;
  bool has_structure_ = false;
};

}  // namespace

std::optional<json::value> read_outline(std::string_view text) { return OutlineReader(text).whole(); }

}  // namespace railhead
