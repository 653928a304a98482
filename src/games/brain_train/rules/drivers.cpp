// Whose turn it is to drive.
#include "games/brain_train/rules/modes/mode.hpp"
#include "games/brain_train/rules/steps.hpp"

namespace railhead::brain_train {

SeatSet yet_to_drive(const Definition& definition, const State& state) {
  if (definition.rota.empty()) return {};
  SeatSet seats = SeatSet::all(definition.seats);
  for (const Seat seat : state.drivers) seats.remove(seat);
  return seats;
}

bool may_drive_first(const Situation& now, Seat seat) {
  const SeatSet waiting = yet_to_drive(now.definition, now.state) & now.attendance.people;
  return waiting.empty() || waiting.has(seat);
}

// On a rota, someone who is away keeps their place, and drives when they are back.
Seat next_driver(const Situation& now) {
  const Seat last = now.state.route->driver;
  if (!mode_of(now.definition).drivers_take_turns()) return last;
  const Seat neighbour = left_of(last, now.definition.seats);
  if (now.definition.rota.empty()) return neighbour;

  const SeatSet present = now.attendance.present().without(last);
  if (const auto fresh = (yet_to_drive(now.definition, now.state) & present).next_after(last)) return *fresh;
  for (const Seat longest_ago : now.state.drivers) {
    if (present.has(longest_ago)) return longest_ago;
  }
  return neighbour;
}

}  // namespace railhead::brain_train
