// What the bots and the referee do with spellings, names, topics and words that they do not know.
#include <set>

#include "brain_train/fixture.hpp"
#include "games/brain_train/bots/bot.hpp"
#include "games/brain_train/bots/guesser.hpp"
#include "games/brain_train/game.hpp"
#include "games/brain_train/making/bot_lines.hpp"
#include "support/games.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {
namespace {

const Referee& referee_in(std::string_view language) {
  const auto& game = dynamic_cast<const BrainTrain&>(*find_game(games(), "brain-train"));
  return *game.library().referee({std::string(language)});
}

std::vector<Word> list_of(std::string_view words) {
  std::vector<Word> list;
  for (const std::string_view one : split(words, ' ')) list.emplace_back(one);
  return list;
}

}  // namespace

TEST(Referee, EachSampleCaseGetsItsVerdict) {
  const std::string cases = read_text(source("tests/samples/referee.tsv"));
  const std::vector<std::string_view> lines = split(cases, '\n');
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() < 4) continue;
    const Referee& referee = referee_in(fields[0]);
    const Verdict verdict = referee.assess(word(fields[1]), tidy_word(fields[2], referee.lexicon().alphabet())).verdict;
    if (fields[3] == "not foul") {
      EXPECT_NE(verdict, Verdict::foul) << line;
    } else {
      EXPECT_EQ(wire::name_of(verdict), fields[3]) << line;
    }
  }
}

TEST(Referee, AnotherSpellingIsTheSameWordAsAClueAndAsAnAnswer) {
  for (const auto& [language, secret, other] : std::vector<std::array<const char*, 3>>{{"en", "theater", "theatre"},
                                                                                       {"en", "email", "e-mail"},
                                                                                       {"en", "person", "people"},
                                                                                       {"ru", "туннель", "тоннель"}}) {
    EXPECT_EQ(referee_in(language).assess(word(secret), word(other)).reason, Reason::form_of_secret) << other;
    EXPECT_TRUE(referee_in(language).mark(word(secret), word(other)).right) << other;
  }
  EXPECT_TRUE(referee_in("en").mark(word("tiger"), tidy_word("tiger’s", alphabet_of("en"))).right);
}

TEST(Referee, TheRootThatItNamesIsReal) {
  EXPECT_EQ(referee_in("en").assess(word("friend"), word("friendly")).detail, "friend");
  EXPECT_EQ(referee_in("en").assess(word("tooth"), word("toothbrush")).detail, "tooth");
}

TEST(Referee, TheTableHearsOfADoubtOnlyOnceTheWordIsShown) {
  Ride game;
  EXPECT_EQ(game.start().try_clue(1, "дорожить", {Verdict::doubt, Reason::maybe_same_root, "дорог"}, true), "allowed");
  EXPECT_TRUE(game.view().route->doubts.empty());
  game.guess();
  EXPECT_EQ(game.view().route->doubts.at(0).word, word("дорожить"));
}

TEST(Guesser, ItOwnsUpToAnAssociationThatItDoesNotKnow) {
  const auto unknown_after = [](std::string_view association) {
    Ride game(2);
    game.play.attendance = {.people = {seat(0)}, .bots = {seat(1)}};
    game.start().clue(1, association);
    const Sight sight = sight_of(game.definition, game.state, seat(1), game.play.attendance);
    return decide(referee_in("ru"), sight, Level::strong, game.chance).unknown;
  };
  EXPECT_THAT(unknown_after("дзюмбракля"), ElementsAre(word("дзюмбракля")));
  EXPECT_TRUE(unknown_after("движение").empty());
}

TEST(Guesser, KnowingTheDeckItAnswersOnlyWithItsWordsEvenOnesThatNoDictionaryHas) {
  Puzzle puzzle{{OpenCell{Letter{U's'}}}, {word("pollen")}};
  puzzle.known_words = std::make_shared<const std::vector<Word>>(list_of("sepal stamen sqwonk petal"));
  std::vector<Word> answers;
  for (const WordGuess& guess : best_guesses(referee_in("en"), puzzle, Level::strong)) answers.push_back(guess.word);
  EXPECT_THAT(answers, testing::UnorderedElementsAreArray(list_of("sepal stamen sqwonk")));
  EXPECT_EQ(answers.at(0), word("stamen"));
}

TEST(Driver, TheDecksOtherWordsTellWhichSenseIsMeant) {
  const auto clues_among = [](std::string_view deck) {
    Chance chance = Chance::seeded(1);
    return clue_line(referee_in("en"), std::array{std::string_view("organ")}, chance, {}, list_of(deck));
  };
  const auto of_the_body = testing::ContainsRegex("^[0-9]\t(anatomy|abdomen|gland|gut|gallbladder|artery)");
  EXPECT_THAT(clues_among("liver kidney lung tissue muscle artery nerve stomach bone blood"), of_the_body);
  EXPECT_THAT(clues_among("piano violin flute choir melody chord hymn trumpet harp cello"), testing::Not(of_the_body));
}

TEST(Driver, InPlayEvenTheStrongOneVariesItsClues) {
  for (const std::string_view secret : {"дорога", "малина", "собака", "лопата", "радуга"}) {
    Ride game(2);
    game.start(secret);
    game.play.attendance = {.people = {seat(1)}, .bots = {seat(0)}};
    const Sight sight = sight_of(game.definition, game.state, seat(0), game.play.attendance);
    std::set<std::string> clues;
    for (int round = 0; round < 20; ++round)
      clues.insert(std::get<Associate>(decide(referee_in("ru"), sight, Level::strong, game.chance).action).word.utf8());
    EXPECT_GE(clues.size(), 2U) << secret;
  }
}

}  // namespace railhead::brain_train
