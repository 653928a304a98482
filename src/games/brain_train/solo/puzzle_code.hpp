// A puzzle as the text in its link: base64url of a version byte, a checksum of four bytes, and the language and the
// script's row, masked by a stream drawn from the checksum. It stops a glance and finds a cut link. It is no cipher.
#pragma once

#include "games/brain_train/solo/script.hpp"

namespace railhead::brain_train {

struct PuzzleToSend {
  Language language;
  RouteScript script;
};

std::string puzzle_code(const PuzzleToSend& puzzle);
/// Empty if the code is damaged. The words are not judged.
std::optional<PuzzleToSend> puzzle_in(std::string_view code);

}  // namespace railhead::brain_train
