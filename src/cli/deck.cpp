#include "games/brain_train/making/deck.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "platform/paths.hpp"

namespace railhead::cli {
namespace {

std::string place_of(const std::string& path, const brain_train::Remark& remark) {
  return remark.sheet ? fmt::format("{}:{}:{}", path, *remark.sheet, remark.line)
                      : fmt::format("{}:{}", path, remark.line);
}

}  // namespace

int deck(const std::string& path, const Language& language, const ListParts& parts, const std::string& letters) {
  using namespace brain_train;
  const Languages languages = languages_with(language);
  ContentFile file = content_file_at(path_named(path));
  file.language = language;
  file.sheets = parts.sheets;
  file.columns = parts.columns;
  file.letters = letters;
  const Deck read = read_deck(file, languages);

  std::string remarks;
  for (const SheetSource& sheet : read.sources) {
    if (sheet.too_large)
      remarks += fmt::format("{}: the sheet \"{}\" is too large to read\n", path, sheet.name.value_or(""));
  }
  for (const Remark& one : read.dropped)
    remarks += fmt::format("{}: left out \"{}\": {}\n", place_of(path, one), one.text, in_english(one.why));
  for (const Remark& one : read.warnings)
    remarks += fmt::format("{}: kept \"{}\", but {}\n", place_of(path, one), one.text, in_english(one.why));
  fmt::print(stderr, "{}", remarks);
  for (const Word& word : read.words) fmt::print("{}\n", word.utf8());
  if (read.fault) throw BadInput(fmt::format("{}: {}", path, in_english(*read.fault)));
  return 0;
}

}  // namespace railhead::cli
