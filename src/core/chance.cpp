#include "core/chance.hpp"

namespace railhead {

Chance Chance::seeded(std::uint64_t seed, std::uint64_t stream) {
  Chance chance;
  chance.counter_ = mix(mix(seed + 1) + stream);
  return chance;
}

Chance Chance::from(Source source) {
  Chance chance;
  chance.source_ = source;
  return chance;
}

}  // namespace railhead
