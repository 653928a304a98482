#pragma once

#include <cstddef>
#include <cstdint>

namespace railhead {

/// Where rolls and draws come from. Rules are handed one and keep nothing of it, so no state holds a seed.
class Chance {
 public:
  using Source = std::uint32_t (*)();

  /// A fast, repeatable stream. Different `stream`s of one seed are independent.
  static Chance seeded(std::uint64_t seed, std::uint64_t stream = 0);
  /// Every draw comes from `source`.
  static Chance from(Source source);

  /// Uniform in [0, bound). The bias of the multiplication is below bound / 2^32.
  int below(int bound) { return static_cast<int>((std::uint64_t{bits()} * static_cast<std::uint32_t>(bound)) >> 32U); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }
  int die() { return between(1, 6); }

  template <class List>
  const auto& pick(const List& list) {
    return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
  }

  std::uint32_t bits() {
    if (source_ != nullptr) [[unlikely]]
      return source_();
    return static_cast<std::uint32_t>(mix(counter_ += 0x9e3779b97f4a7c15ULL) >> 32U);
  }

 private:
  /// The SplitMix64 finaliser.
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31U);
  }

  std::uint64_t counter_ = 0;
  Source source_ = nullptr;
};

}  // namespace railhead
