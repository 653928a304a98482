#include "games/totems/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/utf8.hpp"

namespace railhead::totems {

void Gallery::add(const std::string& name, std::string svg) {
  std::ranges::replace(svg, '\n', ' ');
  const std::size_t inside = svg.find('>') + 1;
  if (svg.find(R"(class="piece")") < inside) pieces_.insert(name);
  pictures_[name] = svg.substr(inside, svg.rfind("</svg>") - inside);
}

std::string Gallery::symbols_for(const Board& board) const {
  const BoardArt& art = board.theme.art;
  std::set<std::string> names{art.start, art.chance, art.reward, art.enemy,    art.trap,
                              art.piece, art.centre, art.corner, art.turntable};
  for (const SideTheme& side : board.theme.sides) {
    names.insert(side.pawn_art.begin(), side.pawn_art.end());
    names.insert(side.piece_art.begin(), side.piece_art.end());
    names.insert(side.captive_art);
  }
  for (const auto& pack : board.chance) {
    for (const ChanceCard& card : pack) names.insert(card.art);
  }
  for (const Scenery& one : board.scenery) names.insert(one.art);
  for (std::size_t table = 0; table < board.turntables.size(); ++table) names.emplace(table_emblems.at(table));

  std::string svg = "<defs>";
  for (const auto& [name, drawing] : pictures_) {
    if (names.contains(name))
      svg += fmt::format(R"(<symbol id="art-{}" viewBox="0 0 100 100">{}</symbol>)", name, drawing);
  }
  return svg + "</defs>";
}

std::string picture(const std::string& name, double x, double y, double size) {
  return fmt::format(R"(<use href="#art-{0}" x="{1:.5g}" y="{2:.5g}" width="{3:.5g}" height="{3:.5g}"/>)",
                     escape_markup(name), x - size / 2, y - size / 2, size);
}

}  // namespace railhead::totems
