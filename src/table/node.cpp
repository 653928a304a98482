#include "table/node.hpp"

#include "table/secrets.hpp"

namespace railhead {

bool Node::accepts_key(std::string_view key) const {
  const std::string given = digest(key);
  return given == id || contains(alive, given);
}

}  // namespace railhead
