#include "games/brain_train/deck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "content/files.hpp"
#include "games/brain_train/rules/station.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {
std::optional<std::string> fault_in_card(const Word& word, Language language) {
  if (!word.is_one_word() || word.letter_count() != std::ssize(word)) return "not one word of letters only";
  if (!word.written_in(language)) return language == Language::ru ? "not in Russian letters" : "not in English letters";
  if (word.letter_count() < shortest_word || word.letter_count() > longest_word) {
    return fmt::format("{} letters; a card has {} to {}", word.letter_count(), shortest_word, longest_word);
  }
  return std::nullopt;
}

Deck parse_deck(std::string_view text, Language language) {
  Deck deck;
  std::unordered_map<std::u32string, int> first_seen;
  bool for_children = false;
  int number = 0;
  for (const std::string_view raw : split(text, '\n')) {
    ++number;
    std::string line(raw.substr(0, raw.find('#')));
    if (const std::string heading = tidy_line(line); heading.starts_with('[') && heading.ends_with(']')) {
      for_children = same_but_for_case(heading, "[children]");
      continue;
    }
    std::ranges::replace_if(line, [](char c) { return c == ';' || c == '\t'; }, ',');
    std::erase(line, '"');
    for (const std::string_view item : split(line, ',')) {
      const Word word = tidy_word(item, language);
      if (word.empty()) continue;
      auto fault = fault_in_card(word, language);
      if (!fault) {
        const auto [earlier, fresh] = first_seen.try_emplace(word.key(), number);
        if (!fresh) fault = fmt::format("a repeat of line {}", earlier->second);
      }
      if (fault) {
        deck.dropped.push_back({number, tidy_line(item), *fault});
        continue;
      }
      deck.words.push_back(word);
      if (for_children) deck.for_children.push_back(word);
    }
  }
  return deck;
}

}  // namespace railhead::brain_train
