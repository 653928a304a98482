#include "game/saved_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/tidy.hpp"

namespace railhead {
namespace {

constexpr std::size_t max_replay_bytes = std::size_t{16} << 20U;
/// A frame holds every seat's view. With more seats than this, the steps that answer one question share a frame.
constexpr int most_seats_step_by_step = 12;

class Replayer {
 public:
  Replayer(const Games& games, std::string_view text) {
    const json::value file = wire::parse(text);
    if (wire::read_member<int>(file, "format") > saved_game_format) {
      throw BadInput("this game was saved by a newer Railhead; upgrade to open it", Flaw::newer_format);
    }
    saved_ = wire::read<SavedGame>(file);
    const Playable* game = find_game(games, saved_.game);
    if (game == nullptr) wire::fail_unknown("game", saved_.game);
    match_ = game->open(wire::member_of(file, "definition"));
    if (std::ssize(saved_.players) != match_->seats()) throw BadInput("players: there must be one for each seat");
    for (const Player& player : saved_.players) holders_.push_back({player.name, player.bot});
  }

  const SavedGame& saved() const { return saved_; }
  const Match& match() const { return *match_; }
  /// As of the step being played.
  const std::vector<Holder>& holders() const { return holders_; }

  template <class AfterEvent, class AfterStep>
  void play(AfterEvent after_event, AfterStep after_step) {
    int number = 0;
    for (const SavedStep& step : saved_.steps) {
      ++number;
      try {
        if (step.players) holders_ = *step.players;
        if (std::ssize(holders_) != match_->seats()) throw BadInput("players: there must be one for each seat");
        for (const RawJson& recorded : step.events) {
          if (match_->ending()) throw BadInput("the game was already over");
          const json::value event = recorded.parsed();
          match_->apply(event);
          after_event(event);
        }
        after_step(step);
      } catch (const BadInput& error) {
        wire::fail_inside(fmt::format("step {}", number), error);
      }
    }
    if (!match_->ending()) throw BadInput("the steps stop before the game is over", Flaw::damaged);
  }

 private:
  SavedGame saved_;
  std::unique_ptr<Match> match_;
  std::vector<Holder> holders_;
};

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& players) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const Named& player : players) names.push_back(tidy_line(player.name));
  return names;
}

}  // namespace

std::string replay_frames(const Games& games, std::string_view saved) {
  Replayer replayer(games, saved);
  const Match& match = replayer.match();
  const Attendance everyone{.people = SeatSet::all(match.seats())};

  wire::Writer frames;
  frames.open_array();
  std::optional<Frame> gathered;
  Prompt asked = match.prompt();
  std::size_t view_bytes = 0;
  const auto add_frame = [&](const SavedStep& step) {
    if (step.events.empty()) return;
    Frame frame{step.at, step.events, replayer.holders(), match.view(everyone)};
    for (const Seat seat : everyone.people) frame.seats[std::to_string(index(seat))] = match.seat_view(seat, everyone);
    // Gathered frames are made and not kept, so the work has a limit of its own.
    view_bytes += frame.view.text.size();
    for (const auto& [seat, view] : frame.seats) view_bytes += view.text.size();
    if (view_bytes > 16 * max_replay_bytes) throw BadInput("the game is too long to show", Flaw::too_large);

    const bool gathers = match.seats() > most_seats_step_by_step && match.prompt() == asked && !match.ending();
    asked = match.prompt();
    if (gathers) {
      if (gathered) {
        gathered->events.insert(gathered->events.end(), step.events.begin(), step.events.end());
        frame.events = std::move(gathered->events);
      }
      gathered = std::move(frame);
      return;
    }
    if (gathered) wire::write(frames, *gathered);
    gathered.reset();
    wire::write(frames, frame);
    if (frames.text().size() > max_replay_bytes) throw BadInput("the game is too long to show", Flaw::too_large);
  };
  replayer.play([](const json::value&) {}, add_frame);
  frames.close_array();
  const Replay replay{replayer.saved().game, replayer.saved().players, match.setup(), {frames.text()}};
  return wire::to_json(replay, frames.text().size() + replay.setup.text.size() + 1000);
}

std::string replay_story(const Games& games, std::string_view saved) {
  Replayer replayer(games, saved);
  const std::vector<std::string> names = names_of(replayer.saved().players);

  std::string story = fmt::format("A game of {}: {}.\n", replayer.saved().game, fmt::join(names, ", "));
  replayer.play(
      [&](const json::value& event) {
        const std::string line = tidy_line(replayer.match().narrate(event, names_of(replayer.holders())));
        if (!line.empty()) story.append(line).append("\n");
      },
      [](const SavedStep&) {});
  return story;
}

}  // namespace railhead
