#include "table/fixture.hpp"

namespace railhead::test {

constexpr std::string_view use_deck = R"("code":"deck-2345")";

TEST(Content, ATableTakesACopySoAnEditLeavesItsGamesAlone) {
  Party party("brain-train", 2);
  share_deck(party, c_words);
  EXPECT_EQ(party[1].tell("use_content", use_deck), "host_only");
  EXPECT_EQ(party[0].tell("use_content", use_deck), "ok");
  share_deck(party, "");
  party.restart();
  EXPECT_EQ(party[1].at("/table/content/0/label/words"), 10);
  EXPECT_THAT(c_words, HasSubstr(party.start()[1].text_at("/seats/1/card")));
  EXPECT_EQ(party[0].tell("use_content", R"("code":"NOTHING2")"), "no_such_creation");
}

TEST(Content, AStartSentRightAfterADeckWaitsForIt) {
  Party party("brain-train", 2);
  share_deck(party, c_words);
  party[0].write(party[0].command("use_content", use_deck));
  EXPECT_EQ(party[0].tell("start"), "ok");
  EXPECT_THAT(c_words, HasSubstr(party[0].text_at("/seats/0/card")));
}

TEST(Content, ADeckSetsTheLanguageAndAnotherLanguageDropsIt) {
  Party party("brain-train", 2);
  party[0].tell("set_options", R"("options":{"language":"ru"})");
  share_deck(party, c_words);
  party[0].tell("use_content", use_deck);
  EXPECT_EQ(party[0].text_at("/table/options/language"), "en");
  party[0].tell("set_options", R"("options":{"gears":7})");
  EXPECT_NE(party[0].text_at("/table/content"), "[]");
  party[0].tell("set_options", R"("options":{"language":"ru"})");
  EXPECT_EQ(party[0].text_at("/table/content"), "[]");
}

TEST(Content, ADeckNeedNotOutnumberThePlayersButMustBelongToTheGame) {
  Party party("brain-train", 10);
  share_deck(party, c_words);
  party[0].tell("use_content", use_deck);
  EXPECT_EQ(party[0].tell("start"), "ok");
  party[0].tell("end_game");
  party[0].tell("choose_game", R"("game":"totems")");
  EXPECT_EQ(party[0].tell("use_content", use_deck), "other_game");
}

/// All that a guesser and a watcher receive, through a route's first attempt and a rejoin, and the driver's card.
std::pair<std::vector<std::string>, std::string> overheard(std::string_view deck) {
  Party party("brain-train", 2);
  share_deck(party, deck);
  party[0].tell("use_content", use_deck);
  Phone& watcher = party.watcher();
  party.start().give_first_clue();
  party[0].act(R"({"type":"associate","cell":6,"word":"nonsense"})");
  party[1].act(R"({"type":"answer","word":"cabin"})");
  party[1].act(R"({"type":"call_hint","hint":"letter"})");
  party[1].connect(*party.server);
  party[1].received.insert(party[1].received.end(), watcher.received.begin(), watcher.received.end());
  return {party[1].received, party[0].text_at("/seats/0/card")};
}

TEST(Secrecy, NeitherTheDriversWordNorItsLengthNorTheDecksOrderChangesWhatOthersReceive) {
  const auto [messages, card] = overheard(c_words);
  std::string other(c_words);
  other.replace(other.find(card), card.size(), "cave");
  EXPECT_EQ(overheard(other), std::pair(messages, std::string("cave")));

  std::vector<std::string_view> words = split(c_words.substr(0, c_words.size() - 1), '\n');
  std::vector<std::string_view*> undealt;
  const std::string told = fmt::format("{}", fmt::join(messages, ""));
  for (std::string_view& one : words) {
    if (one != card && told.find(fmt::format("\"{}\"", one)) == std::string::npos) undealt.push_back(&one);
  }
  ASSERT_EQ(undealt.size(), 8U) << "only the guesser's own card is ever named";
  std::swap(*undealt.front(), *undealt.back());
  EXPECT_EQ(overheard(fmt::format("{}", fmt::join(words, "\n"))).first, messages);
}

}  // namespace railhead::test
