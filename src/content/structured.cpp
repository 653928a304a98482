#include "content/structured.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/array.hpp>
#include <boost/json/object.hpp>

#include "content/outline.hpp"
#include "core/few.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

/// A record's own short list, such as its synonyms, is one cell. A longer one is a list in its own right.
constexpr std::size_t longest_field_list = 6;
constexpr std::size_t most_fields = 100;
/// How far on a value is looked for, to find its line.
constexpr std::size_t search_bytes = 2'000;

std::optional<json::value> read_json(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\n");
  if (start == std::string_view::npos || (text[start] != '[' && text[start] != '{')) return std::nullopt;
  // The second reading is of one record a line.
  std::string records;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) records.append(records.empty() ? "[" : ",").append(line);
  }
  for (const std::string& whole : {std::string(text), records + ']'}) {
    try {
      return wire::parse(whole);
    } catch (const BadInput&) {
      continue;  // A list may open with a section, as in [children].
    }
  }
  return std::nullopt;
}

std::string cell_of(const json::value& value) {
  if (value.is_string()) return without_markup(value.get_string());
  std::string items;
  const auto add = [&](const json::value& item) { items.append(items.empty() ? "" : ", ").append(cell_of(item)); };
  if (value.is_array()) std::ranges::for_each(value.get_array(), add);
  if (value.is_object()) {
    for (const auto& member : value.get_object()) add(member.value());
  }
  return value.is_number() ? wire::serialize(value) : items;
}

bool names_the_list(const json::key_value_pair& member) {
  return member.value().is_array() && (member.key() == "words" || member.key() == "cards");
}

bool is_record(const json::value& value) {
  const auto holds_a_list = [](const json::key_value_pair& member) {
    const json::array* list = member.value().if_array();
    return list != nullptr && (list->size() > longest_field_list || names_the_list(member));
  };
  const auto holds_its_word = [](const json::key_value_pair& member) {
    return member.value().is_string() && (member.key() == "word" || member.key() == "term" || member.key() == "front");
  };
  if (!value.is_object()) return false;
  return std::ranges::any_of(value.get_object(), holds_its_word) ||
         std::ranges::none_of(value.get_object(), holds_a_list);
}

class Flattener {
 public:
  Flattener(std::string_view text, std::string_view name, const SheetLimits& limits)
      : rest_(text), name_(name), limits_(limits) {}

  Sheet rows_of(const json::value& value) && {
    add(value);
    return std::move(sheet_);
  }

 private:
  enum class Role : std::uint8_t { plain, heading, definition };

  void add(const json::value& value) {
    if (value.is_array()) return add_list(value.get_array());
    if (value.is_object()) return add_map(value.get_object());
    add_cells({cell_of(value)});
  }

  void add_list(const json::array& items) {
    // An item with one member is an entry of a glossary, unless the others have the same one.
    std::vector<std::string> keys;
    for (const json::value& item : items) {
      if (!is_record(item)) continue;
      for (const auto& member : item.get_object()) {
        if (keys.size() < most_fields && !contains(keys, member.key())) keys.emplace_back(member.key());
      }
    }
    const bool is_glossary = keys.size() > 1 && std::ranges::all_of(items, [](const json::value& item) {
                               return !item.is_object() || item.get_object().size() == 1;
                             });
    if (!keys.empty() && !is_glossary) add_cells(keys, Role::heading);

    for (const json::value& item : items) {
      std::vector<std::string> cells;
      if (is_record(item) && !is_glossary) {
        for (const std::string& key : keys)
          cells.push_back(item.get_object().contains(key) ? cell_of(item.at(key)) : "");
      } else if (item.is_array() && item.get_array().size() <= longest_field_list) {
        for (const json::value& field : item.get_array()) cells.push_back(cell_of(field));
      } else {
        add(item);
      }
      if (!cells.empty()) add_cells(std::move(cells));
    }
  }

  /// Beside a list, the other members only describe it. With no list, the keys are the words.
  void add_map(const json::object& members) {
    const auto is_list = [](const json::key_value_pair& member) { return member.value().is_array(); };
    const auto is_large = [](const json::key_value_pair& member) {
      return !is_record(member.value()) ? member.value().is_object()
                                        : member.value().get_object().size() > longest_field_list;
    };
    const bool has_lists = std::ranges::any_of(members, is_list) || std::ranges::any_of(members, is_large);
    const bool one_is_named = std::ranges::any_of(members, names_the_list);
    for (const json::key_value_pair& member : members) {
      const auto& [key, value] = member;
      if (!has_lists) {
        add_cells({std::string(key), cell_of(value)}, Role::definition);
      } else if (one_is_named ? names_the_list(member) : value.is_structured()) {
        add_cells({std::string(key)}, Role::heading);
        add(value);
      } else {
        add_cells({fmt::format("{}: {}", std::string_view(key), cell_of(value))}, Role::heading);
      }
    }
  }

  void add_cells(std::vector<std::string> cells, Role role = Role::plain) {
    const std::size_t found = rest_.substr(0, search_bytes).find(cells.front());
    if (found != std::string_view::npos && role != Role::heading) {
      line_ += static_cast<int>(std::ranges::count(rest_.substr(0, found), '\n'));
      rest_.remove_prefix(found);
    }
    add_row(sheet_, {line_, std::move(cells), role == Role::heading, role == Role::definition}, cells_, name_, limits_);
  }

  std::string_view rest_;
  std::string_view name_;
  SheetLimits limits_;
  Sheet sheet_;
  std::size_t cells_ = 0;
  int line_ = 1;
};

}  // namespace

std::optional<Sheet> sheet_in_structured_text(std::string_view text, std::string_view name, const SheetLimits& limits) {
  // Parsed, an item takes many times its bytes. Text with this many is refused as plain text.
  const auto items = std::ranges::count_if(text, [](char mark) { return mark == ',' || mark == '\n' || mark == '['; });
  if (std::cmp_greater(items, 4 * limits.cells)) return std::nullopt;

  std::optional<json::value> value = read_json(text);
  if (!value) value = read_outline(text);
  if (!value) return std::nullopt;
  return Flattener(text, name, limits).rows_of(*value);
}

}  // namespace railhead
