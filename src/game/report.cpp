#include "game/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace railhead {

Share share_of(std::int64_t count, std::int64_t total) {
  if (total == 0) return {0, 0, 0, 100};
  constexpr double z = 1.96;
  const auto n = static_cast<double>(total);
  const double p = static_cast<double>(count) / n;
  const double centre = p + z * z / (2 * n);
  const double margin = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
  const double scale = 100 / (1 + z * z / n);
  return {count, 100 * p, std::max(0.0, (centre - margin) * scale), std::min(100.0, (centre + margin) * scale)};
}

double mean_of(std::int64_t sum, std::int64_t count) {
  return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

void Counts::absorb(const Counts& other) {
  for (std::size_t at = 0; at < other.size(); ++at) add(at, other[at]);
}

std::vector<std::int64_t> Counts::first(std::size_t count) const {
  std::vector<std::int64_t> counts = counts_;
  counts.resize(count);
  return counts;
}

std::int64_t Counts::total() const { return std::accumulate(counts_.begin(), counts_.end(), std::int64_t{0}); }

int Counts::percentile(int percent) const {
  const std::int64_t wanted = total() * percent;
  std::int64_t covered = 0;
  for (std::size_t value = 0; value < size(); ++value) {
    covered += counts_[value];
    if (covered * 100 >= wanted) return static_cast<int>(value);
  }
  return 0;
}

void Report::Section::add(std::string label, const Share& share) {
  rows.push_back({std::move(label), fmt::format("{:5.1f}%  ({:.1f} to {:.1f})", share.percent, share.low, share.high),
                  share.percent, share});
}

void Report::Section::add(std::string label, double value, int decimals) {
  rows.push_back({std::move(label), fmt::format("{:.{}f}", value, decimals), value, std::nullopt});
}

}  // namespace railhead
