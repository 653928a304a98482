// A kit for a browser to print, where no PDF can be made.
#pragma once

#include "paper/kit.hpp"

namespace railhead {

struct KitFont {
  std::string family;
  int weight = 0;
  std::string base64;  ///< Of a TrueType file.
};
RAILHEAD_WIRE(KitFont, family, weight, base64)

/// Throws BadInput.
std::vector<KitFont> read_kit_fonts(const std::filesystem::path& folder);

/// One HTML file that needs no other, and prints each of the kit's pages at its true size.
std::string render_web_page(const Kit& kit, const std::filesystem::path& fonts);

}  // namespace railhead
