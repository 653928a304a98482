// What players are shown. docs/protocol-brain-train.md describes each field.
#pragma once

#include "core/few.hpp"
#include "games/brain_train/rules/achievements.hpp"
#include "games/brain_train/rules/actions.hpp"
#include "games/brain_train/rules/openings.hpp"

namespace railhead::brain_train {

struct TeamView {
  SeatSet seats;
  int station = 0;
  int ideas = 0;
  int letters = 0;
};

struct RouteView {
  int number = 0;
  Seat driver{};
  Team team{};
  int station = 0;
  int attempt = 0;
  int attempts = 0;
  Outcome outcome{};
  SeatSet ready;
  std::vector<std::optional<OpenCell>> cells;  ///< As many as the deck's longest word needs.
  std::vector<Association> associations;
  std::optional<Word> idea;
  std::vector<Attempt> answers;
  std::vector<Proposal> proposals;
  std::optional<Word> secret;
  std::optional<Foul> foul;
  std::vector<Thought> thoughts;
  Owed owed;
  bool doomed = false;  ///< It ended with attempts left, because the train could only crash.
  bool given_up = false;
  std::optional<Seat> finder;
  SeatSet finders;
  std::vector<Doubt> doubts;  ///< Once the word is shown.
  std::vector<Word> unknown_to_bots;
};

struct ChoiceView {
  ChoiceKind kind{};
  Team team{};
  std::optional<Seat> seat;
  Few<Token, 3> options;
};

struct Result {
  std::optional<Team> winner;
  std::vector<Achievement> achievements;
};

/// What everyone may know.
struct View {
  Phase phase{};
  int gears = 0;
  std::vector<TeamView> teams;
  std::optional<RouteView> route;
  Team answering{};
  std::optional<Seat> decider;
  std::optional<Hint> hint;
  std::optional<ChoiceView> choice;
  std::optional<Poll> vote;
  bool hidden = false;
  std::vector<RouteView> history;
  std::optional<Result> result;
  SeatSet yet_to_drive;
};

struct GlassView {
  Millis left_ms{};
  Millis run_ms{};
  bool flip = false;
};

/// What one seat may know besides.
struct SeatView {
  std::optional<Word> card;
  std::vector<Verb> can;
  std::vector<Opening> cells;
  std::vector<Letter> initials;
  Trait required = Trait::none;
  bool waived = false;
  std::vector<Hint> hints;
  std::optional<GlassView> glass;
  std::vector<Word> sendable;
  SeatSet accusable;
  bool asked_to_propose = false;

  bool may(Verb verb) const { return contains(can, verb); }
};

View view_of(const Definition& definition, const State& state, const Attendance& attendance);
SeatView seat_view_of(const Definition& definition, const State& state, Seat seat, const Attendance& attendance);

}  // namespace railhead::brain_train
