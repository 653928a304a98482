// Arrays of the lexicon file that are small, compress well, and are still read in place.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace railhead::lexicon_format {

/// Whole numbers of 1 to 4 bytes. The file has that width, then all their lowest bytes, all the next, and so on.
class Numbers {
 public:
  /// Throws BadInput if the bytes are not of that shape.
  explicit Numbers(std::span<const std::uint8_t> bytes);

  std::size_t size() const { return size_; }
  std::uint32_t operator[](std::size_t at) const {
    std::uint32_t number = planes_[at];
    if (width_ > 1) number |= std::uint32_t{planes_[size_ + at]} << 8U;
    if (width_ > 2) number |= std::uint32_t{planes_[2 * size_ + at]} << 16U;
    if (width_ > 3) number |= std::uint32_t{planes_[3 * size_ + at]} << 24U;
    return number;
  }
  /// Of those from `first` up to but not including `end`.
  std::size_t sum(std::size_t first, std::size_t end) const;
  /// Where `number` would go among those from `first` up to `end`, which must be in order.
  std::size_t lower_bound(std::size_t first, std::size_t end, std::uint32_t number) const;

 private:
  std::span<const std::uint8_t> planes_;
  std::size_t width_ = 0;
  std::size_t size_ = 0;
};

/// Places that follow one another in an array.
struct Run {
  std::size_t start = 0;
  std::size_t size = 0;

  std::size_t end() const { return start + size; }
};

/// An array's division into runs. The file has only their lengths, so the start of every 16th is worked out here.
class Runs {
 public:
  explicit Runs(Numbers lengths);

  std::size_t size() const { return lengths_.size(); }
  Run operator[](std::size_t at) const;
  /// The number of the run that has this place.
  std::size_t owner_of(std::size_t place) const;

 private:
  static constexpr std::size_t per_block = 16;

  Numbers lengths_;
  std::vector<std::uint32_t> block_starts_;
};

/// Many lists end to end.
template <class T>
struct Lists {
  std::span<const T> items;
  Runs runs;

  std::span<const T> operator[](std::size_t at) const {
    const Run run = runs[at];
    return items.subspan(run.start, run.size);
  }
};

}  // namespace railhead::lexicon_format
