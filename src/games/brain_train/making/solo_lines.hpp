#pragma once

#include "content/files.hpp"
#include "games/brain_train/solo/calendar.hpp"

namespace railhead::brain_train {

/// Reads content/brain-train/daily and practice. Throws BadInput for a malformed row, but judges no word.
SoloLines read_solo_lines(const Resources& resources);

}  // namespace railhead::brain_train
