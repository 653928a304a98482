#pragma once

#include "table/services.hpp"
#include "table/table_state.hpp"

namespace railhead {

struct ClockView {
  std::string_view kind;
  Millis left_ms{};
  Millis total_ms{};
  bool running = false;
};
RAILHEAD_WIRE(ClockView, kind, left_ms, total_ms, running)

/// A table's two clocks: the game's own countdown and, while that is not running, the optional turn clock.
class TableClock {
 public:
  /// Starts, stops or resets the clocks to suit the state. `held` stops both.
  void follow(const TableState& state, Millis now, bool held);
  /// Makes the next `follow` start afresh, even at the same prompt.
  void forget() { *this = {}; }

  /// Makes the next `follow` take the game's time from the state, for another node may have stopped it meanwhile.
  void reread() { reread_ = true; }

  Millis game_left(Millis now) const { return game_.left(now); }
  Millis game_deadline() const { return game_.deadline; }
  Millis turn_deadline() const { return turn_.deadline; }
  /// The people whom the turn clock is timing.
  SeatSet timed_seats() const { return timed_; }

  std::optional<ClockView> view(const TableState& state, Millis now) const;

 private:
  struct Timer {
    Millis stopped_at{};
    Millis deadline = never;

    bool running() const { return deadline != never; }
    Millis left(Millis now) const { return running() ? std::max(deadline - now, Millis{}) : stopped_at; }
    void run(bool on, Millis now);
  };

  std::optional<Prompt> prompt_;
  Timer game_;
  Timer turn_;
  SeatSet timed_;
  int turn_seconds_ = 0;
  bool reread_ = false;
};

}  // namespace railhead
