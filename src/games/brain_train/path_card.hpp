#pragma once

#include "content/toml.hpp"
#include "games/brain_train/rules/station.hpp"

namespace railhead::brain_train {

inline constexpr std::string_view path_card_kind = "brain-train-path";
inline constexpr std::size_t most_stations = 20;

struct PathCardFile {
  Mode mode{};
  PathCard card;
  std::vector<Fault> faults;  ///< The stations whose rules make no sense.
};

/// Throws BadInput with the file and line if it is malformed.
PathCardFile read_path_card(const Toml& root);

}  // namespace railhead::brain_train
