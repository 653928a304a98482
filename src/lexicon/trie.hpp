#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "lexicon/packed.hpp"

namespace railhead::lexicon_format {

/// A set of texts with a node for each of their beginnings. Nodes are numbered level by level, so the file needs no
/// pointers: only each node's last letter and how many children it has.
class Trie {
 public:
  using Node = std::size_t;
  /// The empty text.
  static constexpr Node root = 0;

  Trie(Numbers letters, Runs children) : letters_(letters), children_(std::move(children)) {}

  std::optional<Node> child(Node node, char32_t letter) const;
  std::optional<Node> find(std::u32string_view text) const;
  std::u32string text(Node node) const;

 private:
  Numbers letters_;
  Runs children_;  ///< Over the nodes after the root, in the order of their letters.
};

}  // namespace railhead::lexicon_format
