#pragma once

#include "content/files.hpp"
#include "lexicon/lazy_lexicon.hpp"

namespace railhead {

/// The words that tell a list's furniture from its cards.
struct ListWords {
  std::vector<std::string> word_headings;
  std::vector<std::string> other_headings;
  std::vector<std::string> totals;
  std::vector<std::string> articles;
};

/// All that one folder of content/languages says, with its lexicon.
struct LanguageFolder {
  Alphabet alphabet;
  LazyLexicon lexicon;  ///< Null for a language without `[affixes]`.
  ListWords lists;
  std::map<std::string, std::string> verdicts;  ///< What `railhead judge` says, by reason.
};

/// Every language that Railhead has a folder for.
class Languages {
 public:
  /// Throws BadInput if a folder is malformed or its lexicon is missing.
  explicit Languages(const Resources& resources);

  /// English first, then the others with a lexicon, then the rest.
  const std::vector<LanguageFolder>& all() const { return folders_; }
  /// Throws BadInput, naming the languages that there are.
  const LanguageFolder& operator[](const Language& language) const;
  /// The sentence for a verdict's reason, in English if the language lacks it. `{}` stands for the word concerned.
  const std::string& verdict(const Language& language, const std::string& reason) const;

 private:
  std::vector<LanguageFolder> folders_;
};

}  // namespace railhead
