#include "games/totems/making/print.hpp"

#include <fmt/format.h>

#include <cmath>

#include "games/totems/drawing.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

using namespace paint;

/// The distance between spaces on paper, in millimetres, unless the board would then take too many sheets.
constexpr double stride_on_paper = 21;
constexpr double widest_board = 1500;
constexpr Size playing_card{46, 62};

class KitLayout {
 public:
  KitLayout(const Board& board, const Gallery& gallery, Kit& kit)
      : board_(board), gallery_(gallery), kit_(kit), page_(kit.page()), drawing_(board, kit.saves_ink()) {
    scale_ = std::min(stride_on_paper / drawing_.step(), widest_board / std::max(board.width, board.height));
    for (const Turntable& table : board.turntables) scale_ = std::min(scale_, (page_.width - 2) / (2.0 * table.radius));
  }

  void cheat_sheets() {
    const Size size{page_.width, 125};
    std::string svg = frame({2, 2, size.width - 4, size.height - 4}, kit_.fill(cream), brass);
    svg += kit_.line({8, 5, size.width - 16, 11}, kit_.word("name") + ". " + kit_.label("cheat_sheet"),
                     {Face::display, 7});
    svg += kit_.chapters({8, 18, size.width * 0.53, size.height - 24}, "cheat_sheet");

    const BoardArt& art = board_.theme.art;
    const double x = size.width * 0.61;
    double y = 20;
    for (const auto& [name, label] : {std::pair{art.chance, "space_chance"},
                                      {art.reward, "space_reward"},
                                      {art.enemy, "space_enemy"},
                                      {art.trap, "space_trap"},
                                      {art.piece, "space_piece"}}) {
      svg += picture(name, x + 6, y + 9, 12) +
             kit_.block({x + 15, y, size.width - x - 22, 18}, kit_.label(label), {Face::text, 3.7});
      y += 19.5;
    }
    kit_.add_cards(size, std::vector<Leaf>(most_players, {svg}));
  }

  void tiles() {
    const double width = board_.width * scale_;
    const double height = board_.height * scale_;
    const auto columns = static_cast<int>(std::ceil(width / page_.width));
    const auto rows = static_cast<int>(std::ceil(height / (page_.height - 8)));
    const Box tile{page_.x, page_.y + 8, width / columns, height / rows};
    const std::string whole = drawing_.whole();
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const std::string name = fmt::format("{} {}{} (A1–{}{})", kit_.label("sheet"), static_cast<char>('A' + row),
                                             column + 1, static_cast<char>('A' + rows - 1), columns);
        const std::string view = fmt::format(
            R"(<svg x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" viewBox="{:.2f} {:.2f} {:.2f} {:.2f}">{}</svg>)",
            tile.x, tile.y, tile.width, tile.height, column * tile.width / scale_, row * tile.height / scale_,
            tile.width / scale_, tile.height / scale_, whole);
        const auto caption = [&](double y) {
          return kit_.line({page_.x + 3, y, page_.width - 6, 6}, kit_.in_language(board_.name) + ". " + name,
                           {Face::bold, 3.4, navy, Align::centre});
        };
        // Trimming takes the caption off the front.
        const std::string note = board_.own_design ? kit_.label("own_design") : "";
        kit_.add_sheet(caption(page_.y) + crop_marks(tile, 1, 1) + view,
                       caption(tile.y + 10) + kit_.line({page_.x, tile.y + 17, page_.width, 5}, note,
                                                        {Face::text, 3, grey, Align::centre}));
      }
    }
  }

  // At the board's own scale, so that each fits its place.
  void turntables() {
    std::string svg;
    double y = page_.y + 10;
    for (std::size_t table = 0; table < board_.turntables.size(); ++table) {
      const Turntable& turntable = board_.turntables[table];
      const double radius = turntable.radius * scale_;
      if (y + 2 * radius > page_.y + page_.height) {
        kit_.add_sheet(heading("turntables") + std::exchange(svg, ""));
        y = page_.y + 10;
      }
      const double x = page_.x + page_.width / 2;
      svg += fmt::format(R"svg(<g transform="translate({:.2f} {:.2f}) scale({:.5f}) translate({} {})">{}{}</g>)svg", x,
                         y + radius, scale_, -turntable.at[0], -turntable.at[1], drawing_.disc(table),
                         drawing_.emblem(table));
      svg += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="none" stroke="#000" stroke-width=".2"/>)",
                         x, y + radius, radius);
      y += 2 * radius + 5;
    }
    if (!svg.empty()) kit_.add_sheet(heading("turntables") + svg);
  }

  void pawns_and_pieces() {
    std::string svg = heading("pawns") +
                      kit_.line({page_.x, page_.y + 9, page_.width, 5}, kit_.label("cut_and_fold"), {Face::text, 3.4});
    double x = page_.x + 4;
    for (const SideTheme& side : board_.theme.sides) {
      for (const std::string& art : side.pawn_art) {
        svg += placed(x, page_.y + 18, standee({20, 22}, 7, picture(art, 10, 11.5, 19)));
        svg += placed(x + 22, page_.y + 18, standee({20, 22}, 7, picture(side.captive_art, 10, 11.5, 18)));
        x += 45;
      }
    }

    // A piece fills the middle half of its picture's height, and four of them stack up in a corner.
    // Any other picture may fill its whole square, so it is drawn at half the size.
    const double size = std::min(40.0, 1.45 * drawing_.step() * scale_);
    const Box grid{page_.x + 8, page_.y + 102, (size + 2) * piece_count, (size / 2 + 4) * most_players};
    svg += kit_.line({page_.x, page_.y + 86, page_.width, 9}, kit_.label("pieces"), {Face::display, 7}) +
           crop_marks(grid, piece_count, most_players);
    for (std::size_t player = 0; player < most_players; ++player) {
      for (std::size_t piece = 0; piece < piece_count; ++piece) {
        const double left = grid.x + (size + 2) * static_cast<double>(piece);
        const double top = grid.y + (size / 2 + 4) * static_cast<double>(player);
        const std::string& art = board_.theme.sides[player / 2].piece_art[piece];
        svg += picture(art, left + size / 2 + 1, top + size / 4 + 2, gallery_.is_piece(art) ? size : size / 2);
        svg += kit_.line({left + 1, top + 1, 4, 4}, std::to_string(piece + 1), {Face::bold, 3});
      }
    }
    kit_.add_sheet(svg);
  }

  void packs() {
    std::vector<Leaf> cards;
    for (std::size_t side = 0; side < board_.chance.size(); ++side) {
      const SideTheme& theme = board_.theme.sides[side];
      const std::string back = card_back(theme.pawn_art[0], kit_.label("chance"), kit_.in_language(theme.name));
      for (const ChanceCard& card : board_.chance[side]) {
        const std::string effect = card.effect == Effect::miss_turn
                                       ? "miss_turn"
                                       : fmt::format("{}_{}", wire::name_of(card.effect), card.spaces);
        cards.push_back({card_front(picture(card.art, playing_card.width / 2, 16, 22), kit_.in_language(card.text),
                                    kit_.label(effect), card.effect == Effect::forward ? green : red),
                         back});
      }
    }
    for (const Reward card : all_rewards) {
      const std::string name(wire::name_of(card));
      const Leaf leaf{card_front(reward_sign(card), kit_.label(name + "_text"), kit_.label(name), blue),
                      card_back(board_.theme.art.reward, kit_.label("reward"), "")};
      cards.insert(cards.end(), static_cast<std::size_t>(board_.rewards[card]), leaf);
    }
    kit_.add_cards(playing_card, cards);
  }

 private:
  std::string heading(std::string_view label) const {
    return kit_.line({page_.x, page_.y, page_.width, 9}, kit_.label(label), {Face::display, 7});
  }

  static std::string reward_sign(Reward card) {
    constexpr std::array strokes{"M5 20v-3A10 10 0 0 1 15 7h5M16 3l4 4-4 4",
                                 "M3 18v-5a7.5 7.5 0 0 1 15 0v5M14 14l4 4 4-4",
                                 "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3"};
    return placed(
        playing_card.width / 2 - 12, 4.5,
        fmt::format(
            R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>)",
            strokes[index(card)], blue));
  }

  std::string card_front(const std::string& art, std::string_view story, std::string_view effect,
                         std::string_view colour) const {
    const double inner = playing_card.width - 9;
    return frame({2, 2, playing_card.width - 4, playing_card.height - 4}, kit_.fill(cream), colour) + art +
           kit_.block({4.5, 28, inner, 19}, story, {Face::text, 3.2, navy, Align::centre}) +
           kit_.block({4.5, 48, inner, 10}, effect, {Face::display, 4.6, colour, Align::centre});
  }

  std::string card_back(const std::string& art, std::string_view title, std::string_view subtitle) const {
    const double inner = playing_card.width - 10;
    return frame({3, 3, playing_card.width - 6, playing_card.height - 6}, kit_.fill(board_.theme.ground), navy) +
           picture(art, playing_card.width / 2, 23, 24) +
           kit_.line({5, 38, inner, 9}, title, {Face::display, 7, navy, Align::centre}) +
           kit_.line({5, 47, inner, 6}, subtitle, {Face::bold, 4, navy, Align::centre});
  }

  const Board& board_;
  const Gallery& gallery_;
  Kit& kit_;
  Box page_;
  Drawing drawing_;
  double scale_ = 1;  ///< Millimetres to a unit of the board.
};

}  // namespace

void print_kit(const Board& board, const Gallery& gallery, Kit& kit) {
  kit.define(gallery.symbols_for(board));
  KitLayout printer(board, gallery, kit);
  kit.add_part("manual", [&] { kit.add_manual(); });
  kit.add_part("cheat_sheets", [&] { printer.cheat_sheets(); });
  kit.add_part("board", [&] { printer.tiles(); });
  kit.add_part("turntables", [&] { printer.turntables(); });
  kit.add_part("pieces", [&] { printer.pawns_and_pieces(); });
  kit.add_part("cards", [&] { printer.packs(); });
}

}  // namespace railhead::totems
