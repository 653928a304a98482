#include "content/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "content/encodings.hpp"
#include "content/files.hpp"
#include "core/few.hpp"
#include "platform/paths.hpp"
#include "text/tidy.hpp"

namespace railhead {
namespace {

const toml::node& node_at(const void* node) { return *static_cast<const toml::node*>(node); }

constexpr std::size_t most_translations = 20;

/// toml++ bounds the nesting of brackets, but recurses once for each dot of a key, and takes a hundred bytes and more
/// for each value. The largest board has about 25,000.
void check_depth(std::string_view source, std::string_view name) {
  constexpr std::ptrdiff_t most_dots = 500;
  constexpr std::ptrdiff_t most_values = 150'000;
  std::ptrdiff_t values = 0;
  int number = 0;
  for (const std::string_view line : split(source, '\n')) {
    ++number;
    if (!line.starts_with('#'))
      values += std::ranges::count_if(line, [](char c) { return c == ',' || c == '=' || c == '[' || c == '.'; });
    if (values > most_values) throw BadInput(fmt::format("{}: too many values", name), Flaw::too_large);
    if (std::ranges::count(line, '.') > most_dots)
      throw BadInput(fmt::format("{}:{}: too many dots on one line", name, number), Flaw::syntax, number);
  }
}

}  // namespace

struct Toml::File {
  std::string name;
  std::optional<std::string> folder;
  std::string source;
  toml::table root;
};

Toml Toml::open(const ContentFile& content) {
  const auto file = std::make_shared<File>(File{content.name, content.folder, as_text(content.bytes, content.name)});
  check_depth(file->source, file->name);
  try {
    file->root = toml::parse(file->source);
  } catch (const toml::parse_error& error) {
    const auto line = static_cast<int>(error.source().begin.line);
    throw BadInput(fmt::format("{}:{}: {}", file->name, line, tidy_line(error.description())), Flaw::syntax, line);
  }
  Toml root(file, static_cast<const toml::node*>(&file->root), "");
  if (root["format"].integer(1, 1'000'000) > content_format) {
    root["format"].fail("this file was made by a newer Railhead; upgrade to open it", Flaw::newer_format);
  }
  return root;
}

Toml Toml::open(const ContentFile& content, std::string_view kind) {
  Toml root = open(content);
  if (root["kind"].text() != kind) root["kind"].fail(fmt::format("expected \"{}\"", kind), Flaw::wrong_file_type);
  return root;
}

bool Toml::has(std::string_view key) const {
  const toml::table* table = node_at(node_).as_table();
  if (table == nullptr) fail("expected a table, such as { key = value }");
  return table->contains(key);
}

Toml Toml::operator[](std::string_view key) const {
  if (!has(key)) fail(fmt::format("{} is missing", key), Flaw::missing, key);
  return {file_, node_at(node_).as_table()->get(key), key};
}

void Toml::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const std::string& key : this->keys()) {
    if (!contains(keys, key)) (*this)[key].fail(fmt::format("not one of {}", fmt::join(keys, ", ")), Flaw::unknown_key);
  }
}

std::vector<Toml> Toml::list(std::size_t at_least, std::size_t at_most) const {
  const toml::array* array = node_at(node_).as_array();
  if (array == nullptr || array->size() < at_least || array->size() > at_most) {
    fail(at_least == at_most ? fmt::format("expected a list of {}", at_least)
                             : fmt::format("expected a list of {} to {}", at_least, at_most));
  }
  std::vector<Toml> items;
  for (const toml::node& item : *array) items.push_back({file_, &item, name_});
  return items;
}

std::vector<Toml> Toml::items(std::string_view key, std::size_t at_most) const {
  return has(key) ? (*this)[key].list(0, at_most) : std::vector<Toml>{};
}

std::string Toml::text() const {
  if (!node_at(node_).is_string()) fail("expected text in quotes");
  std::string line = tidy_line(node_at(node_).as_string()->get());
  if (shortened(line, longest_text) != line) fail(fmt::format("longer than {} letters", longest_text));
  return line;
}

std::vector<std::string> Toml::keys() const {
  std::vector<std::string> all;
  if (!node_at(node_).is_table()) fail("expected a table, such as { key = value }");
  for (const auto& [key, value] : *node_at(node_).as_table()) all.emplace_back(key.str());
  return all;
}

std::vector<std::string> Toml::words(std::string_view key) const {
  if (!has(key)) return {};
  const Toml value = (*this)[key];
  if (!node_at(value.node_).is_string()) value.fail("expected text in quotes");
  const std::string line = tidy_line(node_at(value.node_).as_string()->get());
  if (line.empty()) return {};
  const std::vector<std::string_view> parts = split(line, ' ');
  return {parts.begin(), parts.end()};
}

Translations Toml::translations() const {
  Translations read;
  for (const std::string& code : keys()) {
    const Toml value = (*this)[code];
    if (is_language_code(code)) read.texts[code] = value.text();
  }
  if (read.texts.empty()) fail("expected a text in some language, such as { en = \"Start\" }", Flaw::missing);
  if (read.texts.size() > most_translations) fail(fmt::format("more than {} languages", most_translations));
  return read;
}

int Toml::integer(int low, int high) const {
  const auto* value = node_at(node_).as_integer();
  if (value == nullptr || value->get() < low || value->get() > high) {
    fail(fmt::format("expected a whole number from {} to {}", low, high));
  }
  return static_cast<int>(value->get());
}

bool Toml::flag() const {
  if (!node_at(node_).is_boolean()) fail("expected true or false");
  return node_at(node_).as_boolean()->get();
}

Toml Toml::part(std::string_view kind) const {
  if (!node_at(node_).is_string()) return *this;
  if (!file_->folder) fail("an upload cannot name another file; put its contents here, as a table");
  return open(content_file_at(path_named(*file_->folder) / path_named(text())), kind);
}

const std::string& Toml::source() const { return file_->source; }

int Toml::line() const { return static_cast<int>(node_at(node_).source().begin.line); }

std::string Toml::where() const { return fmt::format("{}:{}", file_->name, line()); }

void Toml::fail(std::string_view problem, Flaw flaw, std::string_view key) const {
  const std::string name = shortened(tidy_line(name_), 40);
  throw BadInput(fmt::format("{}: {}{}{}", where(), name, name_.empty() ? "" : ": ", problem), flaw, line(),
                 key.empty() ? name : std::string(key));
}

}  // namespace railhead
