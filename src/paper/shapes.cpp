#include "paper/shapes.hpp"

#include <fmt/format.h>

namespace railhead {

std::string placed(double x, double y, std::string_view svg) {
  return fmt::format(R"svg(<g transform="translate({:.2f} {:.2f})">{}</g>)svg", x, y, svg);
}

std::string frame(Box box, std::string_view fill, std::string_view stroke, double radius) {
  return fmt::format(
      R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{}" fill="{}" stroke="{}" stroke-width=".4"/>)",
      box.x, box.y, box.width, box.height, radius, fill, stroke);
}

std::string crop_marks(Box grid, int columns, int rows) {
  std::string path;
  for (int column = 0; column <= columns; ++column) {
    const double x = grid.x + grid.width * column / columns;
    path += fmt::format("M{0:.2f} {1:.2f}v-4M{0:.2f} {2:.2f}v4", x, grid.y - 1, grid.y + grid.height + 1);
  }
  for (int row = 0; row <= rows; ++row) {
    const double y = grid.y + grid.height * row / rows;
    path += fmt::format("M{1:.2f} {0:.2f}h-4M{2:.2f} {0:.2f}h4", y, grid.x - 1, grid.x + grid.width + 1);
  }
  return fmt::format(R"(<path d="{}" stroke="#000" stroke-width=".2"/>)", path);
}

std::string standee(Size face, double foot, std::string_view svg) {
  const double fold = foot + face.height;
  return fmt::format(R"(<g fill="none" stroke="#000" stroke-width=".2"><rect width="{0}" height="{1}"/>)"
                     R"(<path d="M0 {2}h{0}M0 {3}h{0}M0 {4}h{0}" stroke-dasharray="1 1"/></g>)"
                     R"svg(<g transform="translate({0} {3}) rotate(180)">{5}</g>{6})svg",
                     face.width, 2 * fold, foot, fold, fold + face.height, svg, placed(0, fold, svg));
}

}  // namespace railhead
