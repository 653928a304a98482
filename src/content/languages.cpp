#include "content/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "content/toml.hpp"
#include "platform/system.hpp"

namespace railhead {
namespace {

std::u32string letters_in(const Toml& table, std::string_view key) {
  return table.has(key) ? from_utf8(table[key].text()) : U"";
}

/// Items such as "ё>е".
std::vector<Affixes::Change> changes_in(const Toml& table, std::string_view key) {
  std::vector<Affixes::Change> changes;
  for (const std::string& item : table.words(key)) {
    const std::vector<std::string_view> sides = split(item, '>');
    if (sides.size() != 2 || sides[0].empty()) table[key].fail("expected items such as a>b");
    changes.push_back({from_utf8(sides[0]), from_utf8(sides[1])});
  }
  return changes;
}

std::map<char32_t, char32_t> letter_changes_in(const Toml& table, std::string_view key) {
  std::map<char32_t, char32_t> changes;
  for (const auto& [from, to] : changes_in(table, key)) {
    if (from.size() != 1 || to.size() != 1) table[key].fail("expected one letter on each side of >");
    changes[from[0]] = to[0];
  }
  return changes;
}

Alphabet read_alphabet(Language language, const Toml& root) {
  const Toml table = root["alphabet"];
  table.allow_only({"letters", "vowels", "vowels_unless_first", "signs", "never_first", "one_letter_words", "folds",
                    "look_alikes", "also_written"});
  Alphabet alphabet{.language = std::move(language),
                    .name = root["name"].text(),
                    .letters = from_utf8(table["letters"].text()),
                    .vowels = from_utf8(table["vowels"].text()),
                    .vowels_unless_first = letters_in(table, "vowels_unless_first"),
                    .signs = letters_in(table, "signs"),
                    .never_first = letters_in(table, "never_first"),
                    .one_letter_words = letters_in(table, "one_letter_words"),
                    .folds = letter_changes_in(table, "folds"),
                    .look_alikes = letter_changes_in(table, "look_alikes")};
  for (const auto& [from, to] : changes_in(table, "also_written")) alphabet.also_written[from[0]] = to;
  return alphabet;
}

/// A lone 0 is the empty string.
Affixes::List affixes_in(const Toml& table, std::string_view key) {
  Affixes::List list;
  for (const std::string& item : table.words(key)) list.push_back(item == "0" ? U"" : from_utf8(item));
  return list;
}

Affixes read_affixes(const Toml& table) {
  table.allow_only({"prefixes", "suffixes", "endings", "links", "most_suffixes", "stem_changes", "fleeting_vowels",
                    "doubles_consonants", "inflects_by_adding"});
  const auto flag = [&](std::string_view key) { return table.has(key) && table[key].flag(); };
  return {.prefixes = affixes_in(table, "prefixes"),
          .suffixes = affixes_in(table, "suffixes"),
          .endings = affixes_in(table, "endings"),
          .links = affixes_in(table, "links"),
          .most_suffixes = static_cast<std::size_t>(table["most_suffixes"].integer(1, 5)),
          .stem_changes = changes_in(table, "stem_changes"),
          .fleeting_vowels = letters_in(table, "fleeting_vowels"),
          .doubles_consonants = flag("doubles_consonants"),
          .inflects_by_adding = flag("inflects_by_adding")};
}

/// Opens it at once if the file is at hand, so that a server with a bad one does not start.
LazyLexicon open_lexicon(const std::filesystem::path& folder, const Alphabet& alphabet, const Affixes& affixes) {
  const std::string& code = alphabet.language.code;
  LazyLexicon lexicon([file = folder / (code + ".lexicon"), alphabet, affixes] {
    return std::make_unique<const Lexicon>(platform::map_file(file), alphabet, affixes);
  });
  try {
    lexicon.get();
  } catch (const platform::NotFetched&) {
    return lexicon;
  } catch (const std::runtime_error& error) {
    throw BadInput(fmt::format("cannot open the {} lexicon in {} ({}); run scripts/build to make it", code,
                               folder.string(), error.what()));
  }
  return lexicon;
}

LanguageFolder read_folder(const std::filesystem::path& path, const Resources& resources) {
  const Toml root = Toml::open(content_file_at(path / "language.toml"), "language");
  root.allow_only({"format", "kind", "name", "alphabet", "lists", "affixes", "verdicts"});
  LanguageFolder folder{read_alphabet({path.filename().string()}, root)};
  if (root.has("affixes"))
    folder.lexicon = open_lexicon(resources.lexicons, folder.alphabet, read_affixes(root["affixes"]));
  if (root.has("lists")) {
    const Toml lists = root["lists"];
    lists.allow_only({"word_headings", "other_headings", "totals", "articles"});
    folder.lists = {lists.words("word_headings"), lists.words("other_headings"), lists.words("totals"),
                    lists.words("articles")};
  }
  if (root.has("verdicts")) {
    for (const std::string& reason : root["verdicts"].keys()) folder.verdicts[reason] = root["verdicts"][reason].text();
  }
  return folder;
}

}  // namespace

Languages::Languages(const Resources& resources) {
  for (const auto& entry : std::filesystem::directory_iterator(resources.content / "languages")) {
    if (is_language_code(entry.path().filename().string())) folders_.push_back(read_folder(entry.path(), resources));
  }
  std::ranges::sort(folders_, {}, [](const LanguageFolder& folder) {
    const Language& language = folder.alphabet.language;
    return std::tuple(language != Language{}, !folder.lexicon, language);
  });
}

const LanguageFolder& Languages::operator[](const Language& language) const {
  std::vector<std::string> codes;
  for (const LanguageFolder& folder : folders_) {
    if (folder.alphabet.language == language) return folder;
    codes.push_back(folder.alphabet.language.code);
  }
  throw BadInput(fmt::format("no such language; choose from {}", fmt::join(codes, ", ")));
}

const std::string& Languages::verdict(const Language& language, const std::string& reason) const {
  const auto& own = (*this)[language].verdicts;
  return own.contains(reason) ? own.at(reason) : (*this)[Language{}].verdicts.at(reason);
}

}  // namespace railhead
