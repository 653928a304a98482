#pragma once

#include <filesystem>

#include "games/brain_train/rules/station.hpp"

namespace railhead::brain_train {

inline constexpr std::string_view path_card_kind = "brain-train-path";
inline constexpr std::size_t most_stations = 20;

struct PathCardFile {
  Mode mode{};
  PathCard card;
};

/// Throws BadInput with the file and line.
PathCardFile read_path_card(const std::filesystem::path& file);

}  // namespace railhead::brain_train
