#include <gmock/gmock.h>

#include "games/brain_train/game.hpp"
#include "games/brain_train/making/solo_lines.hpp"
#include "games/brain_train/solo/puzzle_code.hpp"
#include "games/brain_train/solo/requests.hpp"
#include "support/games.hpp"

namespace railhead::brain_train::solo_test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Links that have been sent must open for ever.
constexpr const char* garden_code = "AVdm17fS_nE690hl-oyUPTigHuoeRpFkiqRXA0itzbCLpTIRkK6g";

const Library& library() { return dynamic_cast<const BrainTrain&>(*find_game(test::games(), "brain-train")).library(); }

const SoloLines& lines() {
  static const SoloLines all = read_solo_lines(test::resources());
  return all;
}

Language english() { return {"en"}; }
Language russian() { return {"ru"}; }
Word word(std::string_view text) { return Word{text}; }
RouteScript script_of(std::string_view row) { return script_in(split(row, ' ')).value(); }
std::string code_of(const MaybeRefusal& refusal) { return refusal ? wire::to_json(*refusal) : ""; }

/// The answer's JSON, or the refusal's code.
std::string ask(const SoloRequest& request) {
  const auto answer = answer_solo(library(), lines(), request);
  const auto* refusal = std::get_if<Refusal>(&answer);
  return refusal != nullptr ? std::string(refusal->code) : std::get<std::string>(answer);
}

/// What the referee or the station holds against any of the script's words, or nothing.
std::string fault_of(const Language& language, const RouteScript& script, const Station& station) {
  SoloLine line = single_route(language, script);
  line.stations[0] = station;
  line.supplies.gears = max_gears;
  SoloRide ride(library(), line, SoloRide::Role::guesser);
  if (auto refusal = ride.follow_script()) return code_of(refusal);
  for (const SoloMove& move : std::vector<SoloMove>{CallHint{Hint::letter}, CallHint{Hint::idea}, Pass{}, Pass{}}) {
    if (auto refusal = ride.guess(move)) return code_of(refusal);
  }
  return ride.state().route->associations.size() == 3 ? "" : "an association was not given";
}

TEST(DailyLine, EveryRoutePassesTheRefereeAndItsStation) {
  ASSERT_TRUE(lines().daily.contains("ru"));
  for (const auto& [code, days] : lines().daily) {
    ASSERT_EQ(std::ssize(days), daily_cycle) << code;
    for (int day = 0; day < test::runs(daily_cycle); ++day) {
      const SoloLine line = daily_line(lines(), {code}, day).value();
      for (std::size_t route = 0; route < line.scripts.size(); ++route) {
        const RouteScript& script = line.scripts[route];
        EXPECT_FALSE(fault_in(line.stations[route], Mode::cooperative));
        EXPECT_TRUE(CardLengths{}.allow(script.secret.letter_count())) << as_row(script);
        EXPECT_EQ(fault_of(line.language, script, line.stations[route]), "") << as_row(script);
      }
    }
  }
}

TEST(DailyLine, NoWordComesTwiceInSixtyDaysEvenAcrossTheCycle) {
  for (const auto& language : lines().daily) {
    const Alphabet& alphabet = test::alphabet_of(language.first.c_str());
    std::map<std::u32string, int> last_day;
    for (int day = 0; day < 2 * daily_cycle; ++day) {
      const SoloLine line = daily_line(lines(), alphabet.language, day).value();
      for (const RouteScript& script : line.scripts) {
        const int last = last_day.try_emplace(alphabet.key(script.secret), -daily_cycle).first->second;
        EXPECT_GE(day - last, 60) << as_row(script);
        last_day[alphabet.key(script.secret)] = day;
      }
    }
  }
}

TEST(DailyLine, DatesOutsideTheYearTakeTheLineWholeCyclesAway) {
  EXPECT_EQ(daily_day("2026-12-21"), 0);
  EXPECT_EQ(daily_day("2027-12-27"), daily_cycle);
  EXPECT_EQ(daily_day("2026-12-20"), -1);
  for (const char* date : {"2027-02-29", "2027-13-01", "2027-1-1", "2027/01/01", "", "tomorrow!!"})
    EXPECT_FALSE(daily_day(date)) << date;
  const auto first_row = [](int day) { return as_row(daily_line(lines(), russian(), day).value().scripts[0]); };
  EXPECT_EQ(first_row(daily_cycle), first_row(0));
  EXPECT_EQ(first_row(-1), first_row(daily_cycle - 1));
  EXPECT_EQ(ask(PlayDaily{Language{"de"}, "2026-12-21"}), "no_solo_line");
}

TEST(DailyLine, AMissedWordCostsItsGearsAndTheTrainMovesOn) {
  const SoloLine monday = daily_line(lines(), russian(), 0).value();
  SoloRide ride(library(), monday, SoloRide::Role::guesser);
  ASSERT_EQ(code_of(ride.follow_script()), "");
  for (const SoloMove& move : std::vector<SoloMove>{Pass{}, Pass{}, Pass{}, GoOn{}})
    ASSERT_EQ(code_of(ride.guess(move)), "");
  EXPECT_EQ(ride.state().gears, 4);
  EXPECT_EQ(ride.state().route->station, 1);

  for (std::size_t route = 1; route < monday.scripts.size(); ++route) {
    ASSERT_EQ(code_of(ride.guess(Answer{monday.scripts[route].secret, true})), "");
    ASSERT_EQ(code_of(ride.guess(GoOn{})), "");
  }
  EXPECT_EQ(ride.state().phase(), Phase::over);
  EXPECT_TRUE(ride.state().winner);
  EXPECT_TRUE(ride.view().result->achievements.empty());
}

TEST(DailyLine, WhoeverFindsEachWordAtTheSecondAttemptArrivesOnAnyDayOfTheWeek) {
  for (int day = 0; day < 7; ++day) {
    const SoloLine line = daily_line(lines(), russian(), day).value();
    SoloRide ride(library(), line, SoloRide::Role::guesser);
    ASSERT_EQ(code_of(ride.follow_script()), "");
    for (const RouteScript& script : line.scripts) {
      for (const SoloMove& move : std::vector<SoloMove>{Pass{}, Answer{script.secret, true}, GoOn{}})
        ASSERT_EQ(code_of(ride.guess(move)), "") << "day " << day;
    }
    EXPECT_TRUE(ride.state().winner) << "day " << day;
  }
}

TEST(DailyLine, TheTrainCrashesWithNoGearLeft) {
  PlayDaily request{russian(), "2026-12-21"};
  request.moves = {Pass{}, Pass{}, Pass{}, GoOn{}, Pass{}, Pass{}, Pass{}, GoOn{}, Pass{}, Pass{}, GoOn{}};
  EXPECT_THAT(ask(request), HasSubstr(R"("result":{"winner":null)"));
  request.moves.emplace_back(Pass{});
  EXPECT_EQ(ask(request), "game_over");
}

TEST(DailyLine, NoSecretOrLaterClueIsSentBeforeItsTime) {
  const SoloLine monday = daily_line(lines(), russian(), 0).value();
  PlayDaily request{russian(), "2026-12-21"};
  for (const RouteScript& script : monday.scripts) {
    const std::string open = ask(request);
    EXPECT_THAT(open, HasSubstr(script.clues[0].word.utf8()));
    for (const Word& hidden : {script.secret, script.clues[1].word, script.clues[2].word, *script.idea})
      EXPECT_THAT(open, Not(HasSubstr(hidden.utf8())));
    request.moves.emplace_back(Answer{script.secret, true});
    EXPECT_THAT(ask(request), HasSubstr(R"({"points":3,"misses":0,"hints":0}])"));
    request.moves.emplace_back(GoOn{});
  }
}

TEST(SoloHints, ALetterNeverTakesACellThatAnAssociationNeeds) {
  SoloLine line = single_route(english(), script_of("road 1:route 3:asphalt 4:drive"));
  line.supplies.hints[0] = {0, 2};
  SoloRide ride(library(), line, SoloRide::Role::guesser);
  ASSERT_EQ(code_of(ride.follow_script()), "");
  ASSERT_EQ(code_of(ride.guess(CallHint{Hint::letter})), "");
  EXPECT_TRUE(ride.state().route->cells[1]);
  EXPECT_THAT(code_of(ride.guess(CallHint{Hint::letter})), HasSubstr("no_spare_letter"));
}

TEST(SentPuzzle, ThreeAssociationsMakeACodeThatPlays) {
  const RouteScript script = script_of("Garden 4:Digging 3:roses 1:gate");
  EXPECT_THAT(ask(DriveRoute{english(), script.secret, script.clues}), HasSubstr(garden_code));
  EXPECT_THAT(ask(PlayPuzzle{garden_code}), HasSubstr("digging"));
  EXPECT_THAT(ask(PlayPuzzle{garden_code}), Not(HasSubstr("garden")));
  PlayPuzzle played{garden_code};
  played.moves = {Pass{}, Answer{word("gardens")}};
  EXPECT_THAT(ask(played), HasSubstr(R"("points":2)"));
}

TEST(SentPuzzle, TheWordAndItsAssociationsGoPastTheReferee) {
  EXPECT_EQ(ask(DriveRoute{english(), word("cat")}), "secret_length");
  EXPECT_EQ(ask(DriveRoute{english(), word("quickly")}), "secret_not_noun");
  EXPECT_EQ(ask(DriveRoute{english(), word("море")}), "wrong_alphabet");
  EXPECT_EQ(ask(DriveRoute{english(), word("garden"), {ScriptedClue{Cell{0}, word("gardener")}}}), "foul");
  EXPECT_EQ(ask(DriveRoute{english(), word("garden"), {ScriptedClue{Cell{0}, word("roses")}}}), "wrong_first_letter");
}

TEST(SentPuzzle, ACutOrForgedCodeIsRefused) {
  const std::string whole = garden_code;
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_EQ(ask(PlayPuzzle{whole.substr(0, size)}), "bad_puzzle") << size;
  for (const char* row : {"garden 4:digging 3:roses 1:gardener", "garden 4:digging 4:dirt 1:gate",
                          "garden 9:digging 3:roses 1:gate", "garden 4:digging 3:r<b>s 1:gate", "x 1:xa 1:xb 1:xc"})
    EXPECT_EQ(ask(PlayPuzzle{puzzle_code({english(), script_of(row)})}), "bad_puzzle") << row;
  const RouteScript fair = script_of("garden 4:digging 3:roses 1:gate");
  EXPECT_EQ(ask(PlayPuzzle{puzzle_code({Language{"xx"}, fair})}), "bad_puzzle");
}

TEST(PracticeRoute, EachScriptIsFairAndABotAnswersTheNewDriver) {
  for (const Language& language : {english(), russian()})
    EXPECT_EQ(fault_of(language, lines().practice.at(language.code), Station{}), "");
  const RouteScript script = script_of("winter 1:white 2:ice 3:north");
  EXPECT_THAT(ask(DriveRoute{english(), script.secret, {script.clues[0]}, true}), HasSubstr(R"("how":"typed")"));
}

}  // namespace
}  // namespace railhead::brain_train::solo_test
