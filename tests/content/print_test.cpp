#include <fmt/format.h>

#include <regex>

#include "content/content.hpp"
#include "paper/kit.hpp"
#include "paper/pdf.hpp"
#include "paper/web_page.hpp"
#include "support/expect.hpp"
#include "support/games.hpp"
#include "text/utf8.hpp"
#include "workshop/press.hpp"

namespace railhead::test {

Kit kit_of(const char* id, const PrintSettings& settings, std::span<const Content> content = {}) {
  const Playable& game = *find_game(games(), id);
  return lay_out_kit(game, {options_for(game, game.info().options, content).parsed(), 2, content}, settings,
                     resources());
}

/// Where the thing with this text was placed on the page.
std::pair<double, double> place_of(const std::string& page, const std::string& text) {
  std::smatch found;
  EXPECT_TRUE(std::regex_search(page, found, std::regex(R"x(translate\(([\d.]+) ([\d.]+)\)">)x" + text + "<"))) << text;
  return {std::stod(found[1]), std::stod(found[2])};
}

TEST(Printing, EachBackLinesUpWithItsFrontOnEitherPaper) {
  for (const auto& [paper, width] : {std::pair{Paper::a4, 210.0}, {Paper::letter, 215.9}}) {
    Kit kit(resources(), "totems", {.paper = paper});
    std::vector<Leaf> cards;
    cards.reserve(5);
    for (int number = 0; number < 5; ++number)
      cards.push_back({fmt::format("front{}", number), fmt::format("back{}", number)});
    kit.add_cards({46, 62}, cards);
    for (const Leaf& card : cards) {
      const auto front = place_of(kit.pages().at(0), card.front);
      const auto back = place_of(kit.pages().at(1), card.back);
      EXPECT_NEAR(front.first + 46, width - back.first, 0.02);
      EXPECT_EQ(front.second, back.second);
    }
  }
}

TEST(Printing, TextShrinksToItsBoxAndStaysText) {
  const Kit kit(resources(), "brain-train", {});
  const Typeface display(resources().print / "Podkova_800ExtraBold.ttf");
  std::smatch size;
  const std::string widest = kit.line({0, 0, 20, 10}, "ЩЖЩЖЩЖЩ", {Face::display, 9});
  ASSERT_TRUE(std::regex_search(widest, size, std::regex(R"x(font-size="([\d.]+)")x")));
  EXPECT_NEAR(std::stod(size[1]) / 10 * display.width("ЩЖЩЖЩЖЩ"), 20, 0.1);
  EXPECT_THAT(kit.block({0, 0, 40, 20}, "<b> & co", {}), HasSubstr("&lt;b&gt; &amp; co"));
}

TEST(Printing, EveryKitHasAllItsWordsInBothLanguages) {
  for (const Language& language : {Language{"en"}, Language{"ru"}}) {
    for (const char* game : {"brain-train", "totems"}) {
      const Kit kit = kit_of(game, {language, Paper::letter, language == Language{"ru"}});
      EXPECT_GT(kit.pages().size(), 20U);
      EXPECT_EQ(kit.pages().size() % 2, 0U);
    }
  }
}

TEST(Printing, AUsersDeckBecomesAPdfWithItsFontsEmbedded) {
  const Content deck =
      inspect(games(), {"brain-train-deck", "file", read_text(source("tests/samples/deck-1.txt"))}).value().content;
  const Kit kit = kit_of("brain-train", {Language{"ru"}}, {&deck, 1});
  EXPECT_THAT(kit.pages().at(kit.pages().size() - 2), HasSubstr(">Ё<"));
  const std::string pdf = render_pdf(kit.pages(), resources().print);
  EXPECT_TRUE(pdf.starts_with("%PDF"));
  for (const char* wanted : {"/FontFile2", "Podkova", "Nunito"})
    EXPECT_NE(pdf.find(wanted), std::string::npos) << wanted;
  EXPECT_EQ(pdf.find("/Subtype /Image"), std::string::npos);
}

TEST(Printing, OnlyThePartsAskedForAreLaidOutAndCounted) {
  const Kit whole = kit_of("totems", {});
  std::size_t counted = 0;
  for (const KitPart& part : whole.parts()) {
    EXPECT_EQ(std::ssize(kit_of("totems", {.parts = {part.name}}).pages()), part.pages) << part.name;
    counted += static_cast<std::size_t>(part.pages);
  }
  EXPECT_EQ(counted, whole.pages().size());
  EXPECT_THROW(kit_of("totems", {.parts = {"task_cards"}}), NoSuchPart);
  EXPECT_THROW(kit_of("brain-train", {.parts = {"own_path_card"}}), NoSuchPart);
}

TEST(Printing, AUsersCardIsOneSheetAndIsNotCreditedToRailhead) {
  const std::string file = R"(format = 1
kind = "brain-train-path"
name = { en = "Night 🚂 train" }
mode = "cooperative"
side = "normal"
stations = [{ when = "start", effect = "open_cell", number = 1 }]
)";
  const Content card = inspect(games(), {"brain-train-path", "file", file}).value().content;
  const Kit kit = kit_of("brain-train", {.parts = {"own_path_card"}}, {&card, 1});
  ASSERT_EQ(kit.pages().size(), 2U);
  EXPECT_THAT(kit.pages().front(), HasSubstr(">Night train<"));
  EXPECT_EQ(kit.pages().front().find(escape_markup(kit.label("own_design"))), std::string::npos);
  EXPECT_EQ(kit.left_out(), "🚂");
}

TEST(Printing, ACopyOfABuiltInBoardIsNotCreditedToRailhead) {
  ContentFile file = content_file_at(source("content/totems/forest/board.toml"));
  file.kind = "totems-board";
  const Content copy = inspect(games(), file).value().content;
  const Kit kit = kit_of("totems", {.parts = {"board"}}, {&copy, 1});
  EXPECT_EQ(kit.pages().at(1).find(escape_markup(kit.label("own_design"))), std::string::npos);
  EXPECT_THAT(kit_of("totems", {.parts = {"board"}}).pages().at(1), HasSubstr(escape_markup(kit.label("own_design"))));
}

TEST(Printing, WhatTheFontsLackIsLeftOutWithItsJoiners) {
  const Kit kit(resources(), "totems", {});
  EXPECT_EQ(kit.line({0, 0, 40, 10}, "👩\u200D🚀\uFE0F", {}), "");
  EXPECT_THAT(kit.block({0, 0, 80, 20}, "森 Ёж\nñ 🚀", {Face::display}), HasSubstr(">Ёж ñ<"));
  EXPECT_EQ(kit.left_out(), "森👩🚀");
}

TEST(Printing, TheWebPageHoldsThePagesTheirSizeAndTheFonts) {
  const Kit kit = kit_of("totems", {.paper = Paper::letter, .parts = {"manual"}});
  const std::string html = render_web_page(kit, resources().print);
  for (const std::string& page : kit.pages()) EXPECT_NE(html.find(page), std::string::npos);
  EXPECT_NE(html.find("size: 215.9mm 279.4mm"), std::string::npos);
  // A TrueType file begins with the bytes 0, 1, 0, 0.
  EXPECT_NE(html.find("Podkova; font-weight: 800; src: url(data:font/ttf;base64,AAEAAA"), std::string::npos);
}

TEST(Printing, TheRendererIsStoppedAtItsMemoryLimit) {
  const Kit kit = kit_of("totems", {});
  EXPECT_THROW(render_pdf(kit.pages(), resources().print, {.memory = 1U << 20U}), PrintError);
}

}  // namespace railhead::test
