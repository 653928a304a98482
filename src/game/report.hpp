#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wire/common.hpp"

namespace railhead {

/// A proportion with its 95% Wilson interval, in percent.
struct Share {
  std::int64_t count = 0;
  double percent = 0;
  double low = 0;
  double high = 0;
};
RAILHEAD_WIRE(Share, count, percent, low, high)

Share share_of(std::int64_t count, std::int64_t total);
double mean_of(std::int64_t sum, std::int64_t count);

/// A list of counters that grows to fit.
class Counts {
 public:
  void add(std::size_t at, std::int64_t amount = 1) {
    if (at >= counts_.size()) [[unlikely]]
      counts_.resize(at + 1);
    counts_[at] += amount;
  }
  void absorb(const Counts& other);

  std::int64_t operator[](std::size_t at) const { return at < counts_.size() ? counts_[at] : 0; }
  std::size_t size() const { return counts_.size(); }
  /// With zeros, if there are fewer.
  std::vector<std::int64_t> first(std::size_t count) const;
  std::int64_t total() const;
  /// Read as a histogram: the least value that covers `percent` of the total.
  int percentile(int percent) const;

 private:
  std::vector<std::int64_t> counts_;
};

/// What a simulation found, for programs and for people.
struct Report {
  struct Row {
    std::string label;
    std::string text;
    double bar = 0;  ///< The length of the row's bar in a plot.
    std::optional<Share> share;
  };
  struct Section {
    std::string title;
    std::vector<Row> rows;
    bool plotted = true;

    void add(std::string label, const Share& share);
    void add(std::string label, double value, int decimals = 2);
  };

  std::string title;
  RawJson figures;  ///< An object.
  std::vector<Section> sections;
  std::string picture;  ///< SVG, or empty.
  std::string caption;
};

}  // namespace railhead
