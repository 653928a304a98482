#include "games/brain_train/solo/requests.hpp"

#include <algorithm>

#include "games/brain_train/solo/calendar.hpp"
#include "games/brain_train/solo/puzzle_code.hpp"
#include "text/tidy.hpp"

namespace railhead::brain_train {
namespace {

using SoloAnswer = std::variant<std::string, Refusal>;

constexpr std::size_t words_offered = 6;

RouteMark mark_for(const Route& route) {
  const int points = route.outcome == Outcome::guessed ? max_attempts - route.failed_attempts : 0;
  return {points, route.failed_attempts, route.hints_used[0] + route.hints_used[1]};
}

SoloView solo_view(const Library& library, const SoloRide& ride) {
  const Definition& definition = ride.definition();
  const Setup setup{definition.options, definition.path, info_of(library.language(definition.options.language))};
  SoloView shown{setup, ride.view(), ride.seat_view()};
  for (const Route& route : ride.state().history) shown.marks.push_back(mark_for(route));
  if (ride.state().phase() == Phase::showing) shown.marks.push_back(mark_for(*ride.state().route));
  return shown;
}

SoloAnswer guess_along(const Library& library, SoloLine line, const std::vector<SoloMove>& moves) {
  SoloRide ride(library, std::move(line), SoloRide::Role::guesser);
  if (auto refusal = ride.follow_script()) return *refusal;
  for (const SoloMove& move : moves) {
    if (auto refusal = ride.guess(move)) return *refusal;
  }
  return wire::to_json(solo_view(library, ride));
}

/// Whether the word could be on one of the rulebook's cards.
MaybeRefusal check_own_secret(const LanguageSet& language, const Word& secret) {
  if (secret.empty()) return refuse("word_empty");
  if (!secret.is_one_word() || secret.letter_count() != std::ssize(secret)) return refuse("not_one_word");
  if (!language.alphabet->can_write(secret)) return refuse("wrong_alphabet");
  if (!CardLengths{}.allow(secret.letter_count()))
    return refuse("secret_length").with("shortest", shortest_word).with("longest", longest_word);
  if (!language.lexicon || contains(language.deck, secret)) return allowed;
  if (language.lexicon->term_of(secret) && language.lexicon->classes_of(secret).noun) return allowed;
  return refuse("secret_not_noun");
}

std::variant<SoloView, Refusal> drive_own_word(const Library& library, const DriveRoute& request) {
  const LanguageSet& language = library.language(request.language);
  if (request.for_bot && !language.lexicon) return refuse("no_bots_in_language");
  RouteScript written{tidy_word(request.secret.utf8(), *language.alphabet)};
  if (auto refusal = check_own_secret(language, written.secret)) return *refusal;

  SoloLine line = single_route(request.language, written);
  line.supplies.hints = {};
  SoloRide ride(library, std::move(line), SoloRide::Role::driver);
  for (const ScriptedClue& clue : request.clues) {
    if (auto refusal = ride.associate(clue)) return *refusal;
    written.clues.push_back({clue.cell, ride.state().route->associations.back().word});
    if (auto refusal = request.for_bot ? ride.let_bot_answer() : ride.pass()) return *refusal;
  }

  SoloView shown = solo_view(library, ride);
  if (!request.for_bot && std::ssize(written.clues) == max_attempts)
    shown.code = puzzle_code({request.language, written});
  return shown;
}

/// A code is good only if writing its puzzle here would give that very code.
bool is_fair_puzzle(const Library& library, const PuzzleToSend& puzzle) {
  const std::vector<LanguageInfo> languages = library.languages();
  if (std::ranges::find(languages, puzzle.language, &LanguageInfo::code) == languages.end()) return false;
  const auto written = drive_own_word(library, {puzzle.language, puzzle.script.secret, puzzle.script.clues});
  const auto* shown = std::get_if<SoloView>(&written);
  return shown != nullptr && shown->code == puzzle_code(puzzle);
}

WordsToPick words_to_pick(const LanguageSet& language, std::uint32_t seed) {
  const std::vector<Word>& deck = language.childrens_deck.empty() ? language.deck : language.childrens_deck;
  Chance chance = Chance::seeded(seed);
  WordsToPick offer;
  for (std::size_t draw = 0; draw < words_offered && !deck.empty(); ++draw) {
    const Word& word = chance.pick(deck);
    if (!contains(offer.words, word)) offer.words.push_back(word);
  }
  return offer;
}

}  // namespace

std::variant<std::string, Refusal> answer_solo(const Library& library, const SoloLines& lines,
                                               const SoloRequest& request) {
  const Overloaded answer{
      [&](const PlayDaily& asked) -> SoloAnswer {
        const auto day = daily_day(asked.date);
        if (!day) throw BadInput("date: expected YYYY-MM-DD");
        auto line = daily_line(lines, asked.language, *day);
        if (!line) return refuse("no_solo_line");
        return guess_along(library, std::move(*line), asked.moves);
      },
      [&](const PlayPuzzle& asked) -> SoloAnswer {
        const auto puzzle = puzzle_in(asked.code);
        if (!puzzle || !is_fair_puzzle(library, *puzzle)) return refuse("bad_puzzle");
        return guess_along(library, single_route(puzzle->language, puzzle->script), asked.moves);
      },
      [&](const PlayPractice& asked) -> SoloAnswer {
        const auto found = lines.practice.find(asked.language.code);
        if (found == lines.practice.end()) return refuse("no_solo_line");
        return guess_along(library, single_route(asked.language, found->second), asked.moves);
      },
      [&](const DriveRoute& asked) -> SoloAnswer {
        const auto driven = drive_own_word(library, asked);
        if (const auto* refusal = std::get_if<Refusal>(&driven)) return *refusal;
        return wire::to_json(std::get<SoloView>(driven));
      },
      [&](const OfferWords& asked) -> SoloAnswer {
        return wire::to_json(words_to_pick(library.language(asked.language), asked.seed));
      },
  };
  return std::visit(answer, request);
}

}  // namespace railhead::brain_train
