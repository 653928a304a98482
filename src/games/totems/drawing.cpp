#include "games/totems/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "text/utf8.hpp"

namespace railhead::totems {
namespace {

constexpr std::string_view cream = "#fffaf0";
constexpr std::string_view shortcut_red = "#c8402b";
constexpr std::string_view gate_yellow = "#ffd93b";
constexpr std::string_view round_ends = R"(stroke-linecap="round")";

// In steps
constexpr double road_width = 0.86;
constexpr double lane_width = 0.74;
constexpr double road_edge = 0.06;
constexpr double kerb_width = 0.16;

template <class Item, class Wanted>
std::vector<Item> only(std::vector<Item> items, Wanted wanted) {
  std::erase_if(items, std::not_fn(wanted));
  return items;
}

std::string coordinates(Vector at) { return fmt::format("{} {}", std::lround(at.x), std::lround(at.y)); }

/// A closed path that cuts each of the outline's corners.
std::string rounded(const std::vector<Point>& outline) {
  if (outline.empty()) return "";
  const auto between = [](Point a, Point b) { return coordinates((Vector::to(a) + Vector::to(b)) * 0.5); };
  std::string path = "M" + between(outline.back(), outline.front());
  for (std::size_t at = 0; at < outline.size(); ++at) {
    path += fmt::format("Q{} {}", coordinates(Vector::to(outline[at])),
                        between(outline[at], outline[(at + 1) % outline.size()]));
  }
  return path + "Z";
}

}  // namespace

Drawing::Drawing(const Board& board, bool save_ink)
    : board_(board), layout_(board), save_ink_(save_ink), ink_(escape_markup(board.theme.ink)) {}

std::string Drawing::whole() const {
  const Links gates = only(layout_.links(), [&](Link link) { return layout_.is_gate(link); });
  const auto on_ground = [&](Link link) { return !layout_.table_under(link.from) && !layout_.table_under(link.to); };
  const Links off_discs = only(layout_.links(), [&](Link link) { return on_ground(link) || layout_.is_gate(link); });

  std::string svg = landscape() + corners() + ground_roads(off_discs);
  for (std::size_t table = 0; table < board_.turntables.size(); ++table) {
    svg += fmt::format(R"(<g id="turntable-{}">{}</g>{})", table, disc(table), emblem(table));
  }
  for (const Link gate : gates) svg += ramp(gate);
  for (std::size_t at = 0; at < board_.spaces.size(); ++at) {
    if (!layout_.table_under(static_cast<Space>(at))) svg += space(static_cast<Space>(at));
  }
  return svg + arrows(only(off_discs, on_ground), cream, 0.28) + arrows(gates, gate_yellow, 0.46);
}

std::string Drawing::disc(std::size_t table) const {
  const Turntable& turntable = board_.turntables[table];
  const Links lanes = only(layout_.links(), [&](Link link) {
    return layout_.table_under(link.from) == table && layout_.table_under(link.to) == table;
  });

  const double size = 2.0 * turntable.radius;
  std::string svg = save_ink_ ? circle(turntable.at, size)
                              : picture(board_.theme.art.turntable, turntable.at[0], turntable.at[1], size);
  svg += stroke(path_along(lanes), save_ink_ ? std::string_view(ink_) : cream, lane_width + 2 * road_edge, round_ends);
  svg += surfaces(lanes, lane_width);
  for (const auto& lane : turntable.lanes) {
    for (const Space one : lane) svg += space(one);
  }
  return svg + arrows(lanes, cream, 0.24);
}

std::string Drawing::emblem(std::size_t table) const {
  const Point at = board_.turntables[table].at;
  const double size = layout_.hub_size(table);
  return circle(at, size) + picture(std::string(table_emblems.at(table)), at[0], at[1], 0.8 * size);
}

std::string Drawing::landscape() const {
  std::string svg = fmt::format(R"(<rect width="{}" height="{}" fill="{}"/>)", board_.width, board_.height,
                                save_ink_ ? "#fff" : escape_markup(board_.theme.ground));
  if (save_ink_) return svg;
  for (const Land& land : board_.lands) {
    svg += fmt::format(R"(<path d="{}" fill="{}" stroke="{}" stroke-opacity=".13" stroke-width="{:.0f}"/>)",
                       rounded(land.outline), escape_markup(land.colour), ink_, 0.1 * step());
  }
  for (const Scenery& one : board_.scenery) svg += picture(one.art, one.at[0], one.at[1], one.size);
  return svg;
}

std::string Drawing::corners() const {
  std::string svg;
  for (const auto& [x, y] : board_.corners) {
    if (save_ink_) {
      svg += fmt::format(R"(<rect x="{0:.0f}" y="{1:.0f}" width="{2:.0f}" height="{2:.0f}" rx="20" fill="none" )"
                         R"(stroke="{3}" stroke-width="4"/>)",
                         x - 1.9 * step(), y - 1.9 * step(), 3.8 * step(), ink_);
    } else {
      svg += picture(board_.theme.art.corner, x, y, 4 * step());
    }
  }
  return svg;
}

std::string Drawing::path_along(const Links& links) const {
  std::string path;
  for (const Link link : links) {
    const Curve curve = layout_.curve_of(link);
    path += fmt::format("M{}C{} {} {}", coordinates(curve.start), coordinates(curve.leaving),
                        coordinates(curve.arriving), coordinates(curve.end));
  }
  return path;
}

std::string Drawing::stroke(std::string_view path, std::string_view colour, double width, std::string_view more) const {
  if (path.empty()) return "";
  return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.0f}" {}/>)", path, colour, width * step(),
                     more);
}

bool Drawing::is_shortcut(Link link) const { return board_[link.from].shortcut > 0 || board_[link.to].shortcut > 0; }

std::string Drawing::colour_of(Link link) const {
  if (is_shortcut(link)) return std::string(shortcut_red);
  if (save_ink_) return "#fff";
  const std::size_t leg = layout_.leg_from(link.from);
  return escape_markup(leg < board_.roads.size() ? board_.roads[leg] : board_.theme.road);
}

std::string Drawing::surfaces(const Links& links, double width) const {
  std::map<std::string, Links> by_colour;
  for (const Link link : links) by_colour[colour_of(link)].push_back(link);
  std::string svg;
  for (const auto& [colour, same] : by_colour) svg += stroke(path_along(same), colour, width, round_ends);
  return svg;
}

// The way home has a striped kerb, which tells it from the way out even without colour.
std::string Drawing::ground_roads(const Links& links) const {
  const std::string home = path_along(only(links, [&](Link link) { return layout_.leg_from(link.from) == way_home; }));
  const double kerbed = road_width + 2 * kerb_width;
  return stroke(home, ink_, kerbed + road_edge, round_ends) +
         stroke(home, cream, kerbed, fmt::format(R"(stroke-dasharray="{:.0f}")", 0.25 * step())) +
         stroke(path_along(links), ink_, road_width + 2 * road_edge, round_ends) + surfaces(links, road_width);
}

// The road reaches over the rim, up to the lane's space, so that each lane is seen to meet its own gate.
std::string Drawing::ramp(Link gate) const {
  const Curve curve = layout_.curve_of(gate);
  const auto short_of = [&](Space end) { return layout_.table_under(end) ? 0.4 * step() : 0.0; };
  const Vector heading = curve.heading(0.5);
  const std::string path = fmt::format("M{}L{}", coordinates(curve.start + heading * short_of(gate.from)),
                                       coordinates(curve.end - heading * short_of(gate.to)));
  return stroke(path, colour_of(gate), lane_width, "");
}

// A notched dart, whose direction can be read at any angle.
std::string Drawing::arrows(const Links& links, std::string_view colour, double shortest) const {
  std::string path;
  for (const Link link : links) {
    const double distance = layout_.length_of(link);
    if (distance < 1) continue;
    const Gap gap = layout_.gap_in(link);
    const double length = std::clamp(0.9 * (gap.end - gap.begin), shortest * step(), 0.56 * step());
    const double width = std::min(1.8 * length, 0.68 * step());

    const Curve curve = layout_.curve_of(link);
    const double share = std::clamp((gap.begin + gap.end) / (2 * distance), 0.0, 1.0);
    const Vector middle = curve.at(share);
    const Vector ahead = curve.heading(share);
    const auto corner = [&](double forward, double aside) {
      return coordinates(middle + ahead * (forward * length) + Vector{-ahead.y, ahead.x} * (aside * width));
    };
    path += fmt::format("M{} {} {} {}Z", corner(0.5, 0), corner(-0.55, 0.5), corner(-0.32, 0), corner(-0.55, -0.5));
  }
  return fmt::format(R"(<path d="{}" fill="{}" stroke="{}" stroke-width="{:.1f}" stroke-linejoin="round"/>)", path,
                     save_ink_ ? std::string_view(ink_) : colour, ink_, 0.025 * step());
}

std::string Drawing::space(Space one) const {
  const Square& square = board_[one];
  if (square.kind == Kind::plain) return circle(square.at, layout_.size_of(one));
  const BoardArt& art = board_.theme.art;
  const std::array by_kind{&art.start, &art.chance, &art.reward, &art.enemy, &art.trap, &art.piece, &art.centre};
  const std::string svg = picture(*by_kind[index(square.kind) - 1], square.at[0], square.at[1], layout_.size_of(one));
  return square.kind == Kind::piece ? svg + piece_point(one) : svg;
}

// The piece's number, over the piece itself as each side builds it.
std::string Drawing::piece_point(Space one) const {
  const Square& square = board_[one];
  const Vector at = Vector::to(square.at);
  const double size = layout_.size_of(one);
  const auto piece = static_cast<std::size_t>(square.piece - 1);
  const auto& sides = board_.theme.sides;
  return picture(sides[0].piece_art.at(piece), at.x - 0.165 * size, at.y + 0.13 * size, 0.42 * size) +
         picture(sides[1].piece_art.at(piece), at.x + 0.165 * size, at.y + 0.13 * size, 0.42 * size) +
         fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-family="Podkova, serif" font-weight="800" font-size="{:.0f}" )"
                     R"(text-anchor="middle" fill="{}">{}</text>)",
                     at.x, at.y - 0.04 * size, 0.48 * size, ink_, square.piece);
}

std::string Drawing::circle(Point at, double size) const {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{:.0f}" fill="{}" stroke="{}" stroke-width="{:.0f}"/>)", at[0],
                     at[1], size / 2, save_ink_ ? std::string_view("#fff") : cream, ink_, 0.04 * step());
}

std::string Drawing::heat(std::span<const std::int64_t> counts) const {
  // Every game ends a move on the centre and on Start, which would put all other spaces in the shade.
  const auto counted = [&](std::size_t at) {
    const Kind kind = board_.spaces[at].kind;
    return kind == Kind::centre || kind == Kind::start ? 0.0 : static_cast<double>(counts[at]);
  };
  double highest = 1;
  for (std::size_t at = 0; at < counts.size(); ++at) highest = std::max(highest, counted(at));

  std::string svg =
      fmt::format(R"(<rect width="{}" height="{}" fill="#fff" opacity=".55"/>)", board_.width, board_.height);
  for (std::size_t at = 0; at < counts.size(); ++at) {
    const double share = counted(at) / highest;
    if (share == 0) continue;
    svg += fmt::format(R"svg(<circle cx="{}" cy="{}" r="{:.0f}" fill="hsl({:.0f},90%,{:.0f}%)" opacity=".85"/>)svg",
                       board_.spaces[at].at[0], board_.spaces[at].at[1], step() * (0.12 + 0.42 * std::sqrt(share)),
                       52 * (1 - share), 58 - 22 * share);
  }
  return svg;
}

std::string Drawing::document(const Gallery& gallery, std::string_view overlay) const {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" aria-hidden="true">{}{}{}</svg>)",
                     board_.width, board_.height, gallery.symbols_for(board_), whole(), overlay);
}

}  // namespace railhead::totems
