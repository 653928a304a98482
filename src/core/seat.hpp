#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace railhead {

/// A place in a game's turn order, from 0.
enum class Seat : std::uint8_t {};

inline constexpr int max_seats = 40;

/// The number behind a seat, cell, space or any other counting type.
template <class Counter>
constexpr std::size_t index(Counter counter) {
  return static_cast<std::size_t>(counter);
}

/// The seat `steps` places onward in turn order: to the left, at a real table.
constexpr Seat left_of(Seat seat, int seats, int steps = 1) {
  return static_cast<Seat>((static_cast<int>(seat) + steps) % seats);
}

class SeatSet {
 public:
  struct Iterator {
    std::uint64_t bits;
    constexpr Seat operator*() const { return static_cast<Seat>(std::countr_zero(bits)); }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr SeatSet() = default;
  constexpr SeatSet(std::initializer_list<Seat> seats) {
    for (const Seat seat : seats) add(seat);
  }
  static constexpr SeatSet all(int seats) { return SeatSet((std::uint64_t{1} << seats) - 1); }

  constexpr bool has(Seat seat) const { return (bits_ & bit(seat)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr void add(Seat seat) { bits_ |= bit(seat); }
  constexpr void remove(Seat seat) { bits_ &= ~bit(seat); }

  constexpr SeatSet operator&(SeatSet other) const { return SeatSet(bits_ & other.bits_); }
  constexpr SeatSet operator|(SeatSet other) const { return SeatSet(bits_ | other.bits_); }
  constexpr SeatSet operator-(SeatSet other) const { return SeatSet(bits_ & ~other.bits_); }
  constexpr SeatSet without(Seat seat) const { return SeatSet(bits_ & ~bit(seat)); }
  constexpr bool operator==(const SeatSet&) const = default;

  /// The nearest member to the left of `seat`, never `seat` itself.
  constexpr std::optional<Seat> next_after(Seat seat) const {
    const SeatSet others = without(seat);
    if (others.empty()) return std::nullopt;
    const SeatSet later = others - all(static_cast<int>(seat));
    return later.empty() ? *others.begin() : *later.begin();
  }

  constexpr Iterator begin() const { return {bits_}; }
  static constexpr Iterator end() { return {0}; }

 private:
  constexpr explicit SeatSet(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t bit(Seat seat) {
    return index(seat) < max_seats ? std::uint64_t{1} << index(seat) : 0;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace railhead
