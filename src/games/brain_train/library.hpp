#pragma once

#include <map>
#include <mutex>

#include "game/playable.hpp"
#include "games/brain_train/messages.hpp"
#include "games/brain_train/referee.hpp"
#include "lexicon/lazy_lexicon.hpp"

namespace railhead::brain_train {

/// A built-in deck on one subject.
struct Topic {
  std::string id;
  std::string name;
  std::vector<Word> words;
};

/// What the game has for one language.
struct LanguageSet {
  std::shared_ptr<const Alphabet> alphabet;
  LazyLexicon lexicon;     ///< May be null.
  std::vector<Word> deck;  ///< May be empty.
  std::vector<Word> childrens_deck;
  std::vector<Topic> topics;

  /// Null if the language has no such topic.
  const Topic* topic(const std::optional<std::string>& id) const;
};

/// The built-in content, which the game's home reads from wherever it keeps it.
struct BuiltIns {
  std::vector<LanguageSet> languages;
  std::map<std::string, PathCard> paths;  ///< By name and side, as in two-hard.
};

/// What a table carries from game to game.
struct Memory {
  std::vector<Word> seen;    ///< The words played since the deck was last shuffled.
  std::vector<int> drivers;  ///< The players who have driven on a rota, the latest last.
};
RAILHEAD_WIRE(Memory, seen, drivers)

/// Picks from the built-in content, or from a table's own content, what a game is played with.
class Library {
 public:
  explicit Library(BuiltIns built_ins);

  /// Throws BadInput if there is no such language.
  const LanguageSet& language(const Language& language) const;
  /// Null for a language without a lexicon.
  const Referee* referee(const Language& language) const;
  std::vector<LanguageInfo> languages() const;
  /// Whether any language has it.
  bool has_topic(const std::string& id) const;
  const PathCard& path(std::string_view name, Side side) const;

  // The table's own, or else the built-in one that suits its options.
  PathCard path_for(const Choices& choices) const;
  std::vector<Word> words_for(const Choices& choices) const;

  /// Those of `words_for`, without reading a whole deck.
  CardLengths lengths_for(const Choices& choices) const;

  Definition define(const Choices& choices, const Memory& memory = {}) const;
  /// Fills in the parts of a definition that are not stored.
  void complete(Definition& definition) const;

 private:
  BuiltIns built_ins_;
  // Making a referee pages its lexicon in, which a server that never plays that language need not pay for.
  mutable std::mutex mutex_;
  mutable std::map<Language, Referee> referees_;
};

LanguageInfo info_of(const LanguageSet& language);

}  // namespace railhead::brain_train
