#include "games/brain_train/making/built_ins.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/brain_train/making/deck.hpp"
#include "games/brain_train/making/path_card.hpp"

namespace railhead::brain_train {
namespace {

/// Every ID.txt in the folder, in the order of their ids.
std::vector<Topic> read_topics(const std::filesystem::path& folder, const Alphabet& alphabet) {
  std::vector<Topic> topics;
  if (!is_directory(folder)) return topics;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".txt") continue;
    Deck deck = read_clean_deck(content_file_at(entry.path()), alphabet);
    if (deck.name.empty() || std::ssize(deck.words) < fewest_cards)
      throw BadInput(fmt::format("{}: a topic needs a name and {} words", entry.path().string(), fewest_cards));
    topics.push_back({entry.path().stem().string(), std::move(deck.name), std::move(deck.words)});
  }
  std::ranges::sort(topics, {}, &Topic::id);
  return topics;
}

LanguageSet read_language_set(const std::filesystem::path& content, const LanguageFolder& folder) {
  LanguageSet set{std::make_shared<const Alphabet>(folder.alphabet), folder.lexicon};
  set.topics = read_topics(content / "topics" / folder.alphabet.language.code, folder.alphabet);
  const std::filesystem::path file = content / "decks" / (folder.alphabet.language.code + ".txt");
  if (!exists(file)) return set;
  Deck deck = read_clean_deck(content_file_at(file), folder.alphabet);
  set.deck = std::move(deck.words);
  set.childrens_deck = std::move(deck.for_children);
  return set;
}

}  // namespace

BuiltIns read_built_ins(const Resources& resources, const Languages& languages) {
  const std::filesystem::path folder = resources.content / "brain-train";
  BuiltIns built_ins;
  for (const LanguageFolder& language : languages.all())
    built_ins.languages.push_back(read_language_set(folder, language));
  for (const std::string_view players : path_card_names) {
    for (const Side side : wire::all_values<Side>()) {
      const std::string name = fmt::format("{}-{}", players, wire::name_of(side));
      PathCardFile file =
          read_path_card(Toml::open(content_file_at(folder / "paths" / (name + ".toml")), path_card_kind));
      if (!file.faults.empty()) throw BadInput(file.faults.front().text);
      built_ins.paths[name] = std::move(file.card);
    }
  }
  return built_ins;
}

}  // namespace railhead::brain_train
