#pragma once

#include <filesystem>
#include <fstream>

#include "content/languages.hpp"
#include "platform/system.hpp"

namespace railhead::test {

inline std::filesystem::path source(std::string_view path) { return std::filesystem::path(RAILHEAD_SOURCE) / path; }

inline Resources resources() {
  return {source("content"), RAILHEAD_ASSETS "/share/railhead/lexicon", RAILHEAD_ASSETS "/share/railhead/print"};
}

inline const Languages& languages() {
  static const Languages all(resources());
  return all;
}

inline const Alphabet& alphabet_of(const char* code) { return languages()[Language{code}].alphabet; }

/// Sanitizers look for other faults, which do not need so many runs.
constexpr int runs(int count) { return RAILHEAD_SANITIZED ? std::max(1, count / 20) : count; }

class TemporaryFolder {
 public:
  TemporaryFolder() : path_(platform::make_temporary_folder("railhead-test")) {}
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace railhead::test
