#include "lexicon/trie.hpp"

#include <algorithm>

namespace railhead::lexicon_format {

std::optional<Trie::Node> Trie::child(Node node, char32_t letter) const {
  const Run children = children_[node];
  const Node end = children.end() + 1;
  const auto number = static_cast<std::uint32_t>(letter);
  const Node found = letters_.lower_bound(children.start + 1, end, number);
  if (found == end || letters_[found] != number) return std::nullopt;
  return found;
}

std::optional<Trie::Node> Trie::find(std::u32string_view text) const {
  Node node = root;
  for (const char32_t letter : text) {
    const auto next = child(node, letter);
    if (!next) return std::nullopt;
    node = *next;
  }
  return node;
}

std::u32string Trie::text(Node node) const {
  std::u32string letters;
  for (; node != root; node = children_.owner_of(node - 1)) letters += static_cast<char32_t>(letters_[node]);
  std::ranges::reverse(letters);
  return letters;
}

}  // namespace railhead::lexicon_format
