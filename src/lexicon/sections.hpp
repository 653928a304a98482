#pragma once

#include <string>
#include <string_view>

#include "lexicon/packed.hpp"

namespace railhead::lexicon_format {

/// Finds the arrays of a lexicon file by name. Throws BadInput for a file of another format, or one that lacks any.
class Sections {
 public:
  /// The file must start at a multiple of 4 in memory, and outlive all that is read from it.
  explicit Sections(std::string_view file);

  template <class T>
  std::span<const T> array(std::string_view name) const {
    static_assert(alignof(T) <= alignment);
    const std::string_view bytes = find(name);
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }
  Numbers numbers(std::string_view name) const { return Numbers(array<std::uint8_t>(name)); }
  Runs runs(const std::string& name) const { return Runs(numbers(name + "_lengths")); }
  template <class T>
  Lists<T> lists(const std::string& name) const {
    return {array<T>(name), runs(name)};
  }

 private:
  static constexpr std::size_t alignment = 4;

  std::string_view find(std::string_view name) const;

  std::string_view file_;
};

}  // namespace railhead::lexicon_format
