#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace railhead {

/// Texts by key: a browser's database, with a copy in memory to read from.
class Shelf {
 public:
  struct Change {
    std::string key;
    std::optional<std::string> value;  ///< Empty to delete it.
    bool is_new = false;               ///< The whole write is to fail if the key exists.
  };

  virtual ~Shelf() = default;
  virtual std::optional<std::string> read(const std::string& key) = 0;
  /// In order.
  virtual std::vector<std::string> keys(const std::string& prefix) = 0;
  /// Makes all of the changes or none. `done` is told later whether they are durable, and only then can they be read.
  virtual void write(std::vector<Change> changes, std::function<void(bool)> done) = 0;
};

}  // namespace railhead
