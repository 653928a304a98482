// Decks and path cards as the workshop and tables handle them.
#pragma once

#include "games/brain_train/library.hpp"

namespace railhead::brain_train {

Inspection inspect_deck(const ContentFile& file, const Library& library);
Inspection inspect_path_card(const ContentFile& file);

}  // namespace railhead::brain_train
