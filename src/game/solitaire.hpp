#pragma once

#include <string>
#include <variant>

#include "wire/common.hpp"

namespace railhead {

/// Play for one person, at no table. Nothing is stored: each request carries every move so far. A game offers it by
/// deriving from this.
class Solitaire {
 public:
  virtual ~Solitaire() = default;
  /// The answer is JSON. Throws BadInput if the request is malformed. It may be called on any thread.
  virtual std::variant<std::string, Refusal> play_alone(const json::value& request) const = 0;
};

}  // namespace railhead
