// The commands, each with its flags. One returns its exit status, or throws BadInput for status 1 or BadUsage for 2.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "content/languages.hpp"
#include "journal/store.hpp"

namespace railhead::cli {

class BadUsage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Serve {
  std::string host = "0.0.0.0";
  int port = 8080;
  std::string data;
  std::string database;
  std::string public_url;
  std::string trusted_proxy;
  std::string web;
  double bot_pace = 1;
  double clock_pace = 1;
  std::optional<bool> guard_codes;
  std::optional<double> keep_days;
  bool open = false;
  bool port_is_chosen = false;
};

/// Which game, and what it is played with.
struct GameFlags {
  std::string game;
  std::string language;
  std::vector<std::string> options;
  std::vector<std::string> content;
};

struct Simulate {
  GameFlags what;
  std::int64_t games = 1000;
  std::uint64_t seed = 1;
  std::vector<std::string> bots;
  int threads = 0;
  bool json = false;
  std::string report;
};

struct Print {
  GameFlags what;
  std::string out;
  std::string paper = "a4";
  bool save_ink = false;
  std::vector<std::string> parts;
};

/// Which parts of a file hold the list, from 1. They are found if none is given.
struct ListParts {
  std::vector<int> sheets;
  std::vector<int> columns;
};

int serve(const Serve& flags);
int simulate(const Simulate& flags);
int judge(const Language& language);
int daily(const Language& language, const std::string& date);
// `letters` is a range such as 3-14, or empty.
int guess(const Language& language, const std::string& letters);
int clue(const Language& language, const std::string& letters, const std::string& deck_file);
int deck(const std::string& path, const Language& language, const ListParts& parts, const std::string& letters);
int print(const Print& flags);
int check(const std::vector<std::string>& files);
int replay(const std::string& file);
int schema();
int backup(const std::string& data, const std::string& copy);
/// Takes the data folder, the database and the days to keep from `flags`.
int prune(const Serve& flags, bool dry_run);
int migrate(const std::string& data, const std::string& database);

/// Of the program, the protocol and each format, a line each.
std::string versions();
/// Beside the program, or where RAILHEAD_SHARE says.
Resources find_resources();
/// The languages, one of which --lang named. Throws BadUsage if it named none.
Languages languages_with(const Language& language);
/// Throws BadUsage if the language has none.
const Lexicon& lexicon_of(const LanguageFolder& language);
/// PostgreSQL if the flags name a database, and otherwise the data folder.
std::unique_ptr<Store> open_store(const Serve& flags);
Retention retention_of(const Serve& flags);
/// `chosen`, or else the user's own.
std::filesystem::path data_folder(const std::string& chosen);

}  // namespace railhead::cli
