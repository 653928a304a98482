#include <regex>

#include "games/totems/drawing.hpp"
#include "games/totems/game.hpp"
#include "games/totems/making/print.hpp"
#include "totems/fixture.hpp"

namespace railhead::totems {

Choices choices_with(const Options& options) { return {wire::parse(wire::to_json(options)), 2}; }

TEST(Themes, AnyBoardPlaysTheSameWithTheAnimals) {
  const Totems game(built_ins());
  for (const auto& [id, plain] : game.library().built_in()) {
    SCOPED_TRACE(id);
    const SharedEdition themed = game.edition_for(choices_with({.board = id, .theme = "animals"}));
    const Board& before = plain->course().board();
    const Board& after = themed->course().board();
    EXPECT_EQ(after.theme.sides[0].name.in_english(), "Beavers");
    EXPECT_EQ(wire::to_json(after.spaces), wire::to_json(before.spaces));
    for (std::size_t side = 0; side < before.chance.size(); ++side) {
      ASSERT_EQ(after.chance[side].size(), before.chance[side].size());
      for (std::size_t card = 0; card < before.chance[side].size(); ++card) {
        EXPECT_EQ(after.chance[side][card].effect, before.chance[side][card].effect);
        EXPECT_EQ(after.chance[side][card].spaces, before.chance[side][card].spaces);
      }
    }
    for (const char* western : {"tepee", "wagon", "sheriff", "chief", "horse", "Cowboys"})
      EXPECT_THAT(themed->stored().text, Not(HasSubstr(western)));
  }
}

TEST(Themes, TheLobbyNamesTheChosenThemesSidesAndRefusesAnUnknownOne) {
  const Totems game(built_ins());
  const json::value preview = game.preview(choices_with({.board = "forest", .theme = "west"})).parsed();
  EXPECT_EQ(preview.at_pointer("/sides/0/en").as_string(), "Cowboys");
  EXPECT_THROW(game.check_options(choices_with({.theme = "pirates"}).options), BadInput);
}

TEST(Legs, EachPieceAndTheCentreBeginOne) {
  const Trip game;
  const Layout layout(game.definition.board());
  EXPECT_EQ(layout.leg_from(game.space("join")), 0U);
  EXPECT_EQ(layout.leg_from(game.space("P1")), 1U);
  EXPECT_EQ(layout.leg_from(game.space("c1")), 2U);
  EXPECT_EQ(layout.leg_from(game.space("n3")), 4U);
  EXPECT_EQ(layout.leg_from(game.space("h1")), way_home);
}

TEST(Drawings, TheDefaultBoardShowsEachLegsColourItsPiecesAndItsEmblems) {
  const Board board = built_ins().boards.at(Options{}.board);
  const std::string svg = Drawing(board).whole();
  ASSERT_EQ(board.roads.size(), leg_count);
  for (const std::string& colour : board.roads) EXPECT_THAT(svg, HasSubstr("stroke=\"" + colour));
  for (const Land& land : board.lands) EXPECT_THAT(svg, HasSubstr("fill=\"" + land.colour));
  for (const char* art : {"tower-1", "pole-4", "sun", "moon", "star"})
    EXPECT_THAT(svg, HasSubstr(std::string("#art-") + art + '"'));
}

TEST(Drawings, MarkupInAColourStaysText) {
  Board board = built_ins().boards.at(Options{}.board);
  board.roads.at(0) = "\"/><b>";
  board.lands.at(0).colour = "\"/><b>";
  EXPECT_THAT(Drawing(board).whole(), Not(HasSubstr("<b>")));
}

TEST(Drawings, APictureThatFillsItsSquareIsPrintedNoTallerThanAPiece) {
  BuiltIns content = built_ins();
  Board& board = content.boards.at(Options{}.board);
  board.theme.sides[0].piece_art[0] = "toadstool-house";
  Kit kit(resources(), "totems", {});
  print_kit(board, content.gallery, kit);

  const auto last_height_of = [&](const std::string& art) {
    std::string use;
    for (const std::string& page : kit.pages()) {
      if (const std::size_t at = page.rfind("#art-" + art + '"'); at != std::string::npos) use = page.substr(at, 100);
    }
    std::smatch height;
    return std::regex_search(use, height, std::regex(R"x(height="([\d.]+)")x")) ? std::stod(height[1]) : 0.0;
  };
  EXPECT_GT(last_height_of("tower-2"), 20);
  EXPECT_NEAR(last_height_of("toadstool-house"), last_height_of("tower-2") / 2, 0.01);
}

}  // namespace railhead::totems
