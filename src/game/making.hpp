// Making things, as apart from playing them. A game offers each of these by deriving from it, and a home finds what a
// game offers with `offer`.
#pragma once

#include "game/playable.hpp"
#include "game/simulation.hpp"

namespace railhead {

class Kit;

/// A content file, from the disk or from an upload.
struct ContentFile {
  std::string kind;
  std::string name;  ///< For messages.
  std::string bytes;
  /// Where the files that it names are. An upload has none, and may name no file.
  std::optional<std::string> folder;

  // What a word list may leave unsaid.
  std::optional<Language> language;
  std::optional<int> column;
  std::string title;
  std::string letters;  ///< How many a card may have, as in 3-14.
  // From 1. Several columns take the place of `column`.
  std::vector<int> sheets;
  std::vector<int> columns;

  bool upload = false;  ///< Others are waiting for the server, so a file too large to play is not read to its end.
};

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

/// Reads and checks a game's content files.
class Inspector {
 public:
  virtual ~Inspector() = default;
  /// Empty if the file's kind is another game's. Throws BadInput if the file is malformed.
  virtual std::optional<Inspection> inspect(const ContentFile& file) const = 0;
};

/// Plays a game's bots against each other.
class Simulator {
 public:
  virtual ~Simulator() = default;
  /// With one bot's level for each seat.
  virtual std::unique_ptr<Simulation> simulation(const Choices& choices, std::vector<std::string> bots) const = 0;
};

/// Lays out a game's print-and-play kit.
class Printer {
 public:
  virtual ~Printer() = default;
  virtual void print(const Choices& choices, Kit& kit) const = 0;
};

/// The game as one of the above. Throws BadInput if it does not offer that.
template <class Part>
const Part& offer(const Playable& game) {
  const auto* part = dynamic_cast<const Part*>(&game);
  if (part == nullptr) throw BadInput(game.info().id + " does not offer that");
  return *part;
}

/// Asks each game that is an Inspector in turn.
std::optional<Inspection> inspect(const Games& games, const ContentFile& file);

}  // namespace railhead
