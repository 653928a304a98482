#include "lexicon/packed.hpp"

#include <algorithm>

#include "core/refusal.hpp"

namespace railhead::lexicon_format {

Numbers::Numbers(std::span<const std::uint8_t> bytes) {
  if (bytes.empty()) throw BadInput("it is damaged");
  width_ = bytes.front();
  planes_ = bytes.subspan(1);
  if (width_ == 0 || width_ > sizeof(std::uint32_t) || planes_.size() % width_ != 0) throw BadInput("it is damaged");
  size_ = planes_.size() / width_;
}

std::size_t Numbers::sum(std::size_t first, std::size_t end) const {
  std::size_t total = 0;
  for (std::size_t plane = 0; plane < width_; ++plane) {
    std::size_t part = 0;
    for (const std::uint8_t byte : planes_.subspan(plane * size_ + first, end - first)) part += byte;
    total += part << (8 * plane);
  }
  return total;
}

std::size_t Numbers::lower_bound(std::size_t first, std::size_t end, std::uint32_t number) const {
  while (first < end) {
    const std::size_t middle = first + (end - first) / 2;
    if ((*this)[middle] < number) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return first;
}

Runs::Runs(Numbers lengths) : lengths_(lengths), block_starts_(lengths.size() / per_block + 1) {
  for (std::size_t block = 1; block < block_starts_.size(); ++block) {
    const std::size_t earlier = lengths_.sum((block - 1) * per_block, block * per_block);
    block_starts_[block] = block_starts_[block - 1] + static_cast<std::uint32_t>(earlier);
  }
}

Run Runs::operator[](std::size_t at) const {
  const std::size_t block = at / per_block;
  return {block_starts_[block] + lengths_.sum(block * per_block, at), lengths_[at]};
}

std::size_t Runs::owner_of(std::size_t place) const {
  const auto later = std::upper_bound(block_starts_.begin(), block_starts_.end(), place);
  const std::size_t block = static_cast<std::size_t>(later - block_starts_.begin()) - 1;
  std::size_t at = block * per_block;
  for (std::size_t end = block_starts_[block] + lengths_[at]; end <= place; end += lengths_[at]) ++at;
  return at;
}

}  // namespace railhead::lexicon_format
