#include "games/brain_train/deck.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/refusal.hpp"

namespace railhead::cli {

int deck(const std::string& file, Language language) {
  const brain_train::Deck read = brain_train::parse_deck(read_text(file), language);
  for (const auto& dropped : read.dropped)
    fmt::print(stderr, "{}:{}: left out \"{}\": {}\n", file, dropped.line, dropped.text, dropped.reason);
  if (read.words.empty()) throw BadInput(fmt::format("{}: no usable words for --lang {}", file, code_of(language)));
  for (const Word& word : read.words) fmt::print("{}\n", word.utf8());
  return 0;
}

}  // namespace railhead::cli
