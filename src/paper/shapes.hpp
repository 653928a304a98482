// Pieces of SVG for printed pages, in millimetres.
#pragma once

#include <string>
#include <string_view>

namespace railhead {

struct Size {
  double width = 0;
  double height = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

/// The web client's palette.
namespace paint {
inline constexpr std::string_view navy = "#17343f", cream = "#fffaf0", red = "#c23b2a", blue = "#23689b",
                                  green = "#2b7352", brass = "#f2b63c", sand = "#d6c197", sky = "#d3ebec",
                                  grey = "#4a5e64", white = "#fff";
}  // namespace paint

std::string placed(double x, double y, std::string_view svg);
std::string frame(Box box, std::string_view fill, std::string_view stroke, double radius = 3);
/// Short lines outside a grid of equal cells, in line with every cut.
std::string crop_marks(Box grid, int columns, int rows);
/// A figure that stands when folded: a foot, the face upside down, the face, and a foot.
std::string standee(Size face, double foot, std::string_view svg);

}  // namespace railhead
