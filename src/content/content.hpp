// Decks, path cards and boards on their way from a file to a table, with no game named.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "wire/common.hpp"

namespace railhead {

/// A content file, from the disk or from an upload.
struct ContentFile {
  std::string kind;
  std::string name;  ///< For messages.
  std::string bytes;
  /// Where the files that it names are. An upload has none, and may name no file.
  std::optional<std::filesystem::path> folder;

  // What a word list may leave unsaid.
  std::optional<Language> language;
  std::optional<int> column;
  std::string title;

  /// Reads the file, and leaves `kind` empty. Throws BadInput.
  static ContentFile at(const std::filesystem::path& path);
};

/// Content that is fit to play, in its game's own terms.
struct Content {
  std::string game;
  std::string kind;
  std::string code;       ///< If it is shared.
  RawJson label;          ///< What a lobby shows of it.
  RawJson options{"{}"};  ///< The table options that it needs.
  RawJson body;
};
RAILHEAD_WIRE(Content, game, kind, code, label, options, body)

/// Something wrong in a file, as a code for the client and in English for the command line.
struct Fault {
  Refusal why;
  std::string text;
};

/// What a game makes of a file.
struct Inspection {
  Content content;  ///< It has a body only if there are no faults.
  std::vector<Fault> faults;
  std::string summary;    ///< In English.
  RawJson details{"{}"};  ///< For the workshop; see docs/protocol-workshop.md.
  std::string text;       ///< The file as tidy UTF-8, to be stored.
};

}  // namespace railhead
