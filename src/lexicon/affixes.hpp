#pragma once

#include <string>
#include <vector>

#include "text/word.hpp"

namespace railhead {

/// How a language builds words around a root.
struct Affixes {
  using List = std::vector<std::u32string>;

  List prefixes;
  List suffixes;
  List endings;  ///< Those of dictionary forms, which a suffix replaces. The empty one is among them.
  List links;    ///< What may join the two roots of a compound.
  std::size_t most_suffixes = 0;
  /// The spellings that a stem may have had before a suffix changed it, itself first.
  List (*unaltered)(const std::u32string& stem) = nullptr;
};

const Affixes& affixes_of(Language language);

}  // namespace railhead
