#include <cstdlib>

#include "platform/system.hpp"

namespace railhead::platform {

std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

}  // namespace railhead::platform
