#include "games/totems/rules/chronicle.hpp"

namespace railhead::totems {
namespace {

/// In percent of the whole way.
constexpr int comeback_gap = 20;

bool trailed_far(const Tabletop& end, Seat seat) {
  return std::ranges::any_of(end.race, [&](const Standings& standings) {
    return std::ranges::max(standings) - standings[index(seat)] >= comeback_gap;
  });
}

}  // namespace

int setback_of(const Course& course, const Pawn& pawn, int quarters) {
  return course.steps_to_go(course.turned(pawn.space, quarters), pawn.stage) -
         course.steps_to_go(pawn.space, pawn.stage);
}

void note_turning(const Definition& definition, Tabletop& open, Table table, int quarters) {
  Deeds& movers = open.deeds_of(open.mover);
  int harmed = 0;
  for (const Seat seat : SeatSet::all(definition.seats)) {
    if (definition.course->table_under(open.pawn(seat).space) != table) continue;
    const int setback = setback_of(*definition.course, open.pawn(seat), quarters);
    if (setback < 0) open.deeds_of(seat).remember({MomentKind::lucky_ride, open.round, -setback, std::nullopt});
    if (setback <= 0 || seat == open.mover) continue;
    ++harmed;
    open.deeds_of(seat).was_set_back = true;
    movers.remember({MomentKind::turned_rival, open.round, setback, seat});
  }
  if (harmed > 0) ++movers.harmful_turns;
  if (harmed > 1) movers.harmed_two_at_once = true;
}

void note_freeze(const Definition& definition, Tabletop& open, Seat seat) {
  if (!open.turning) return;
  Deeds& deeds = open.deeds_of(seat);
  deeds.froze = true;
  const int saved = setback_of(*definition.course, open.pawn(seat), open.turning->quarters);
  if (saved > 0) deeds.remember({MomentKind::freeze, open.round, saved, open.mover});
}

void note_rescue(const Definition& definition, Tabletop& open, Seat seat) {
  MomentKind kind = MomentKind::first_rescue;
  for (const Seat other : SeatSet::all(definition.seats)) {
    if (open.pawn(other).has_captive()) kind = MomentKind::rescue;
  }
  open.deeds_of(seat).remember({kind, open.round, 0, std::nullopt});
}

std::vector<Feat> feats_of(const Tabletop& end, Seat seat) {
  const Deeds& deeds = end.deeds_of(seat);
  const bool won = end.winner == seat;
  std::vector<Feat> feats;
  if (end.pawn(seat).has_captive()) feats.push_back(Feat::rescue);
  if (won) feats.push_back(Feat::win);
  if (deeds.harmful_turns >= 1) feats.push_back(Feat::turn);
  if (deeds.froze) feats.push_back(Feat::freeze);
  if (deeds.harmful_turns >= 3) feats.push_back(Feat::three_turns);
  if (deeds.harmed_two_at_once) feats.push_back(Feat::two_at_once);
  if (won && trailed_far(end, seat)) feats.push_back(Feat::comeback);
  if (won && deeds.was_set_back) feats.push_back(Feat::unshaken);
  if (end.pawn(seat).has_captive() && !deeds.was_delayed) feats.push_back(Feat::sure_footed);
  return feats;
}

}  // namespace railhead::totems
