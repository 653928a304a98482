// The commands, each with its flags. One returns its exit status, or throws BadInput for status 1 or BadUsage for 2.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "content/files.hpp"
#include "text/word.hpp"

namespace railhead::cli {

class BadUsage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Serve {
  std::string host = "0.0.0.0";
  int port = 8080;
  std::string data;
  std::string public_url;
  std::string trusted_proxy;
  std::string web;
  double bot_pace = 1;
};

struct Simulate {
  std::string game;
  std::int64_t games = 1000;
  std::uint64_t seed = 1;
  std::vector<std::string> bots;
  int threads = 0;
  std::vector<std::string> options;
  std::string language;
  std::string content;
  bool json = false;
  std::string report;
};

int serve(const Serve& flags);
int simulate(const Simulate& flags);
int judge(Language language);
int guess(Language language);
int clue(Language language);
int deck(const std::string& file, Language language);
int check(const std::vector<std::string>& files);
int replay(const std::string& file);
int backup(const std::string& data, const std::string& copy);

/// Beside the program, or where RAILHEAD_SHARE says.
Resources find_resources();
/// `chosen`, or else the user's own.
std::filesystem::path data_folder(const std::string& chosen);

}  // namespace railhead::cli
