#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include "table/limits.hpp"

namespace railhead {

/// The keys of a table's latest commands, so that one sent again happens once. A key is 15 hex digits.
class RecentActions {
 public:
  bool has(std::string_view key) const { return std::ranges::find(keys_, number_of(key)) != keys_.end(); }

  void add(std::string_view key) {
    if (keys_.size() == limits::action_ids_kept) keys_.erase(keys_.begin());
    keys_.push_back(number_of(key));
  }

  /// The oldest first.
  std::vector<std::string> keys() const {
    std::vector<std::string> all;
    all.reserve(keys_.size());
    for (const std::uint64_t key : keys_) all.push_back(fmt::format("{:015x}", key));
    return all;
  }

 private:
  static std::uint64_t number_of(std::string_view key) {
    std::uint64_t number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number, 16);
    return number;
  }

  std::vector<std::uint64_t> keys_;
};

}  // namespace railhead
