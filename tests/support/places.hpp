#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "content/files.hpp"

namespace railhead::test {

inline std::filesystem::path source(std::string_view path) { return std::filesystem::path(RAILHEAD_SOURCE) / path; }

inline Resources resources() {
  return {source("content"), RAILHEAD_ASSETS "/share/railhead/lexicon", RAILHEAD_ASSETS "/share/railhead/print"};
}

/// Empty if it is not set.
inline std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

/// Sanitizers look for other faults, which do not need so many runs.
constexpr int runs(int count) { return RAILHEAD_SANITIZED ? std::max(1, count / 20) : count; }

class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "railhead-test-XXXXXX").string();
    path_ = ::mkdtemp(name.data());
  }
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
