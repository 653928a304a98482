// Running text: the manual, and chapters in a box.
#include <numeric>

#include "paper/kit.hpp"

namespace railhead {

std::vector<Kit::Line> Kit::set_chapters(std::string_view key, double width, double size) const {
  std::vector<Line> lines;
  for (const json::value& chapter : wire::array_in(wire::member_of(words_, key))) {
    lines.push_back(
        {wire::read_member<std::string>(chapter, "title"), {Face::display, 1.4 * size, paint::red}, 2.2 * size, true});
    for (const std::string& paragraph : wire::read_member<std::vector<std::string>>(chapter, "paragraphs")) {
      for (std::string& text : typeface(Face::text).wrap(paragraph, width / size)) {
        lines.push_back({std::move(text), {Face::text, size}, 1.32 * size});
      }
      lines.push_back({"", {}, 0.5 * size});
    }
  }
  return lines;
}

std::string Kit::chapters(Box box, std::string_view key) const {
  const auto height_of = [](const std::vector<Line>& lines) {
    return std::accumulate(lines.begin(), lines.end(), 0.0,
                           [](double sum, const Line& one) { return sum + one.height; });
  };
  double size = 4.2;
  while (height_of(set_chapters(key, box.width, size)) > box.height) size *= 0.96;

  std::string svg;
  for (const Line& one : set_chapters(key, box.width, size)) {
    svg += line({box.x, box.y, box.width, one.height}, one.text, one.type);
    box.y += one.height;
  }
  return svg;
}

// Two columns to a page, under a title on the first.
void Kit::add_manual() {
  constexpr double size = 3.7;
  constexpr double gutter = 8;
  constexpr double title_height = 34;
  const Box area{page().x + 3, page().y + 3, page().width - 6, page().height - 6};
  const double width = (area.width - gutter) / 2;

  std::vector<std::string> sides{
      line({area.x, area.y, area.width, 18}, word("name"), {Face::display, 15, paint::navy, Align::centre}) +
      block({area.x, area.y + 19, area.width, 10}, word("credit"), {Face::text, 3.4, paint::grey, Align::centre})};
  int column = 0;
  double y = title_height;
  for (const Line& one : set_chapters("manual", width, size)) {
    // A heading keeps some lines with it.
    if (y + one.height + (one.heading ? 4 * size : 0) > area.height) {
      if (++column % 2 == 0) sides.emplace_back();
      y = column < 2 ? title_height : 0;
    }
    sides.back() += line({area.x + (width + gutter) * (column % 2), area.y + y, width, one.height}, one.text, one.type);
    y += one.height;
  }

  sides.resize(sides.size() + sides.size() % 2);
  for (std::size_t at = 0; at < sides.size(); at += 2) add_sheet(sides[at], sides[at + 1]);
}

}  // namespace railhead
