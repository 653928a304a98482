// Lists that programs wrote: JSON, YAML, and text with HTML in it.
#pragma once

#include "content/sheet.hpp"

namespace railhead {

/// The lists and records in JSON, or in YAML's block style, as rows. Their keys are headings. Empty for any other text.
std::optional<Sheet> sheet_in_structured_text(std::string_view text, std::string_view name,
                                              const SheetLimits& limits = {});

/// The text without HTML's tags and entities, or Anki's sounds and gaps. Its lines stay where they were.
std::string without_markup(std::string_view text);

}  // namespace railhead
