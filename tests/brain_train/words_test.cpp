// The referee and the bots, with the real lexicons.
#include <set>

#include "brain_train/fixture.hpp"
#include "games/brain_train/bots/bot.hpp"
#include "games/brain_train/bots/driver.hpp"
#include "games/brain_train/making/built_ins.hpp"
#include "support/games.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {

const Library& library() {
  static const Library one(read_built_ins(resources(), languages()));
  return one;
}

const Referee& referee_for(std::string_view text) {
  return *library().referee({alphabet_of("en").can_write(word(text)) ? "en" : "ru"});
}

Assessment judge(std::string_view secret, std::string_view association, Trait required = Trait::none) {
  return referee_for(secret).assess(word(secret), word(association), required);
}

bool is_right(std::string_view secret, std::string_view typed) {
  const Referee& referee = referee_for(secret);
  return referee.mark(word(secret), tidy_word(typed, referee.lexicon().alphabet())).right;
}

std::vector<Word> built_in_deck(const Language& language, bool children = false) {
  return library().words_for({wire::parse(wire::to_json(Options{.language = language, .children = children}))});
}

TEST(Referee, AnAnswerIsRightInAnyFormHoweverItIsTyped) {
  for (const char* typed : {"ДОРОГИ", " дорогой ", "доро\u0301га", "дopoгa"})
    EXPECT_TRUE(is_right("дорога", typed)) << typed;
  for (const char* typed : {"ЁЛКА", "елка", "е\u0308лка"}) EXPECT_TRUE(is_right("ёлка", typed)) << typed;
  EXPECT_TRUE(is_right("чайка", "чаи\u0306ка") && is_right("road", "ROADS") && is_right("mouse", "mice"));
  EXPECT_FALSE(is_right("чайка", "чаика") || is_right("road", "street") || is_right("дорога", "дорожка"));
}

TEST(Referee, WordsOfOneRootAreStopped) {
  for (const auto& [secret, association] : std::vector<std::pair<const char*, const char*>>{{"дорога", "дорогами"},
                                                                                            {"дорога", "подорожник"},
                                                                                            {"вход", "выход"},
                                                                                            {"рука", "ручной"},
                                                                                            {"пульт", "пультик"},
                                                                                            {"термос", "термосный"},
                                                                                            {"вода", "водопад"},
                                                                                            {"length", "long"},
                                                                                            {"snow", "snowman"},
                                                                                            {"wood", "wooden"}}) {
    EXPECT_NE(judge(secret, association).verdict, Verdict::ok) << secret << ' ' << association;
  }
}

TEST(Referee, TheSecretIsAFoulInAnotherSpellingAPossessiveOrAHyphenatedWord) {
  for (const auto& [secret, association] : std::vector<std::pair<const char*, const char*>>{
           {"color", "colour"}, {"horse", "horse's"}, {"house", "tree-house"}, {"диван", "диван-кровать"}}) {
    EXPECT_EQ(judge(secret, association).verdict, Verdict::foul) << secret << ' ' << association;
  }
}

TEST(Referee, LookAlikesSynonymsAndNamesPass) {
  for (const auto& [secret, association] : std::vector<std::pair<const char*, const char*>>{{"баран", "барабан"},
                                                                                            {"дорога", "движение"},
                                                                                            {"столица", "москва"},
                                                                                            {"стол", "стул"},
                                                                                            {"врач", "доктор"},
                                                                                            {"carpet", "car"},
                                                                                            {"servant", "ant"},
                                                                                            {"city", "london"}}) {
    EXPECT_EQ(judge(secret, association).verdict, Verdict::ok) << secret << ' ' << association;
  }
}

TEST(Referee, OtherScriptsTranslationsAndInventionsAreStopped) {
  EXPECT_EQ(judge("дорога", "road").reason, Reason::other_script);
  EXPECT_NE(judge("дорога", "роуд").verdict, Verdict::ok);
  EXPECT_EQ(judge("road", "rxqzt").reason, Reason::invented);
  EXPECT_EQ(judge("road", "rumbleton").verdict, Verdict::doubt) << "it may be a name";
  EXPECT_EQ(judge("snow", "snowman").detail, "snow");
}

TEST(Referee, AnyDictionaryReadingMeetsAPartOfSpeech) {
  EXPECT_EQ(judge("пирог", "печь", Trait::verb).verdict, Verdict::ok);
  EXPECT_EQ(judge("спорт", "бегущий", Trait::verb).verdict, Verdict::ok);
  EXPECT_EQ(judge("спорт", "бегущий", Trait::adjective).verdict, Verdict::ok);
  EXPECT_EQ(judge("дорога", "гараж", Trait::verb).verdict, Verdict::foul);
  EXPECT_EQ(judge("road", "rumbleton", Trait::verb).verdict, Verdict::doubt);
}

TEST(Decks, EachHasEnoughCommonNounsThatAreFitForAFamily) {
  for (const Language& language : {Language{"en"}, Language{"ru"}}) {
    const Lexicon& lexicon = library().referee(language)->lexicon();
    EXPECT_GE(built_in_deck(language).size(), 600U);
    EXPECT_GE(built_in_deck(language, true).size(), 200U);
    EXPECT_GE(lexicon.nouns().size(), 7000U);
    for (const Word& card : built_in_deck(language))
      EXPECT_TRUE(lexicon.classes_of(card).noun && !is_rude(lexicon, card)) << card.utf8();
  }
}

TEST(Guesser, ItSolvesTheRulebooksExampleAndSkipsWrongAnswers) {
  const Referee& referee = *library().referee({"ru"});
  Puzzle puzzle{{OpenCell{Letter{U'д'}}, {}, {}, {}, OpenCell{Letter{U'г'}}},
                {word("движением"), word("гараж"), word("шмяк")}};
  const auto best = [&] { return best_guesses(referee, puzzle, Level::strong)[0].word; };
  EXPECT_EQ(best(), word("дорога"));
  puzzle.wrong = {word("дороги")};
  EXPECT_NE(best(), word("дорога"));
}

TEST(Guesser, ItNeverOffersARudeNoun) {
  const Puzzle puzzle{{OpenCell{Letter{U'b'}}, OpenCell{Letter{U'u'}}, OpenCell{Letter{U'g'}}, OpenCell{Letter{U'g'}}},
                      {word("pram")}};
  std::vector<std::string> words;
  for (const WordGuess& guess : best_guesses(*library().referee({"en"}), puzzle, Level::strong))
    words.push_back(guess.word.utf8());
  EXPECT_THAT(words, testing::Contains("buggy"));
  EXPECT_THAT(words, Not(testing::Contains("bugger")));
}

TEST(Guesser, ItThinksOfLongAndShortNounsOnlyUnderTheHouseRule) {
  const Referee& referee = *library().referee({"en"});
  const auto best = [&](const char* association, char32_t initial, CardLengths lengths) {
    const Puzzle puzzle{{OpenCell{Letter{initial}}}, {word(association)}, {}, lengths};
    std::vector<std::string> words;
    for (const WordGuess& guess : best_guesses(referee, puzzle, Level::strong)) words.push_back(guess.word.utf8());
    return words;
  };
  EXPECT_THAT(best("caterpillar", U'b', house_lengths), testing::Contains("butterfly"));
  EXPECT_THAT(best("bark", U'd', house_lengths), testing::Contains("dog"));
  EXPECT_THAT(best("caterpillar", U'b', {}), Not(testing::Contains("butterfly")));
}

TEST(Guesser, BesideAPersonItProposesOnlyWhenAskedAndOnceAnAttempt) {
  Ride game(3);
  game.play.attendance = {.people = {seat(0), seat(2)}, .bots = {seat(1)}};
  const auto sight = [&] { return sight_of(game.definition, game.state, seat(1), game.play.attendance); };
  game.start().clue(1, "движение");
  EXPECT_FALSE(pace_of(sight()));
  game.must(2, AskBots{});
  const Decision decision = decide(*library().referee(Language{"ru"}), sight(), Level::strong, game.chance);
  EXPECT_EQ(verb_of(decision.action), Verb::propose);
  EXPECT_THAT(decision.why.value().candidates, Not(IsEmpty()));
  game.must(1, decision.action);
  EXPECT_FALSE(pace_of(sight()));
  EXPECT_EQ(game.by(2, AskBots{}), "not_now");
}

/// The words of each line of a language's word lists, read from the files and not from the lexicon.
std::vector<std::set<std::u32string>> lines_in(const Alphabet& alphabet, std::string_view name) {
  std::vector<std::set<std::u32string>> lines;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(source("content/words") / alphabet.language.code)) {
    if (file.path().stem() != name && file.path().parent_path().filename() != name) continue;
    if (file.is_directory()) continue;
    const std::string text = read_text(file.path());
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with('#')) continue;
      auto& words = lines.emplace_back();
      for (const std::string_view one : split(line.substr(line.find(':') + 1), ' '))
        words.insert(alphabet.key(word(one)));
    }
  }
  return lines;
}

/// Goes by spelling and by the word lists, since the driver picks its words by asking the referee.
class Umpire {
 public:
  explicit Umpire(const Alphabet& alphabet)
      : alphabet_(alphabet), families_(lines_in(alphabet, "roots")), rude_(lines_in(alphabet, "rude")) {}

  bool are_kin(const Word& first, const Word& second) const {
    const std::u32string a = alphabet_.key(first);
    const std::u32string b = alphabet_.key(second);
    const bool one_holds_the_other = (a.size() > 4 && b.starts_with(a)) || (b.size() > 4 && a.starts_with(b));
    return a == b || one_holds_the_other ||
           std::ranges::any_of(families_, [&](const auto& family) { return family.contains(a) && family.contains(b); });
  }
  bool is_rude(const Word& said) const {
    return std::ranges::any_of(rude_, [&](const auto& line) { return line.contains(alphabet_.key(said)); });
  }

 private:
  const Alphabet& alphabet_;
  std::vector<std::set<std::u32string>> families_;
  std::vector<std::set<std::u32string>> rude_;
};

void expect_fair_clues(const Referee& referee, const Word& secret, Level level) {
  const Alphabet& alphabet = referee.lexicon().alphabet();
  static std::map<Language, Umpire> umpires;
  const Umpire& umpire = umpires.try_emplace(alphabet.language, alphabet).first->second;
  const Definition plain = definition_of(2, {.language = alphabet.language}, plain_path(1), "");
  Chance chance = Chance::seeded(1);
  Task task{secret};
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    task.openings = openings_for_association(plain, {.secret = secret, .cells = task.board.cells});
    const Clue clue = choose_association(referee, task, level, chance).value();
    SCOPED_TRACE(secret.utf8() + ' ' + clue.word.utf8());
    EXPECT_TRUE(!task.openings.initials.empty() ||
                alphabet.initial(clue.word) == alphabet.letter_at(secret, index(clue.cell.value())));
    EXPECT_FALSE(umpire.are_kin(secret, clue.word));
    EXPECT_FALSE(umpire.is_rude(clue.word));
    for (const Word& earlier : task.board.associations) EXPECT_FALSE(umpire.are_kin(earlier, clue.word));
    task.board = with_clue(referee, task, clue);
  }
}

TEST(Driver, ItNeverFoulsSwearsOrRepeatsARootEvenOnAnUnknownWord) {
  for (const Language& language : {Language{"en"}, Language{"ru"}}) {
    const std::vector<Word> deck = built_in_deck(language);
    for (int number = 0; number < runs(60); ++number) {
      expect_fair_clues(*library().referee(language), deck[static_cast<std::size_t>(number) * 10],
                        static_cast<Level>(number % 3));
    }
  }
  expect_fair_clues(*library().referee(Language{"en"}), word("zorblax"), Level::strong);
  expect_fair_clues(*library().referee(Language{"ru"}), word("кракозя"), Level::strong);
}

TEST(Driver, WithChildrensWordsItLeavesDrinkOut) {
  const Referee& referee = referee_for("cellar");
  const auto first_clue = [&](bool for_children) {
    Chance chance = Chance::seeded(1);
    const Task task{.secret = word("cork"), .for_children = for_children};
    return choose_idea(referee, task, Level::strong, chance).value().word.utf8();
  };
  EXPECT_THAT(first_clue(false), testing::AnyOf("wine", "champagne", "corkscrew"));
  EXPECT_THAT(first_clue(true), testing::Not(testing::AnyOf("wine", "champagne", "corkscrew")));
}

/// The share of routes guessed at once. A refused move throws.
double first_attempts(const Options& options, const std::vector<std::string>& bots, int count) {
  const auto simulation = offer<Simulator>(*find_game(games(), "brain-train"))
                              .simulation({wire::parse(wire::to_json(options)), static_cast<int>(bots.size())}, bots);
  for (int number = 0; number < count; ++number) {
    Chance chance = Chance::seeded(1, static_cast<std::uint64_t>(number));
    simulation->play(number, chance);
  }
  double routes = 0;
  double at_once = 0;
  const json::value figures = simulation->report().figures.parsed();
  for (const json::value& station : figures.at("stations").as_array()) {
    routes += station.at("routes").to_number<double>();
    at_once += station.at("first_attempt").at("count").to_number<double>();
  }
  return at_once / routes;
}

TEST(Bots, TheyPlayEverySideOfEveryCardWithoutARefusedMove) {
  for (const Language& language : {Language{"en"}, Language{"ru"}}) {
    for (const Side side : {Side::normal, Side::hard}) {
      for (const std::size_t seats : {2U, 3U, 4U}) {
        EXPECT_GT(first_attempts({.language = language, .side = side, .gears = 7}, {seats, "strong"}, runs(3)), 0);
      }
      EXPECT_GT(first_attempts({.language = language, .mode = Mode::competitive, .side = side}, {4, "normal"}, runs(3)),
                0);
    }
  }
}

TEST(Bots, EachLevelGuessesMoreThanTheOneBelow) {
  if (RAILHEAD_SANITIZED) GTEST_SKIP() << "needs more games than are worth playing here";
  const auto skill = [](const char* level) { return first_attempts({}, {2, level}, 40); };
  const double normal = skill("normal");
  EXPECT_LT(skill("easy") + 0.1, normal);
  EXPECT_LT(normal + 0.02, skill("strong"));
}

}  // namespace railhead::brain_train
