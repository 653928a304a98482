#include "games/totems/match.hpp"

#include "game/basic_match.hpp"
#include "games/totems/bots/bot.hpp"
#include "games/totems/messages.hpp"
#include "games/totems/tell.hpp"

namespace railhead::totems {
namespace {

using namespace std::chrono_literals;

/// Long enough for the screens to show what came before. A freeze takes as long with the card as without.
Millis pace_of(const Tabletop& open) {
  if (open.phase == Phase::turn) return open.turning ? 3400ms : 2600ms;
  if (open.phase == Phase::move) return open.by_card ? 3600ms : 1400ms;
  return 2400ms;
}

class TotemsMatch final : public BasicMatch<TotemsMatch, Definition, State, Event> {
 public:
  TotemsMatch(const SharedEdition& edition, const Options& options, int seats)
      : BasicMatch(std::make_shared<const Definition>(define_on(edition, options, seats))), edition_(*edition) {}

  MaybeRefusal act(Step& step, Seat seat, const json::value& sent) override {
    MaybeRefusal refusal;
    record(step, [&](GamePlay& play) { refusal = totems::act(play, seat, wire::read<Action>(sent)); });
    return refusal;
  }

  RawJson setup() const override {
    const Options& options = definition()->options;
    const Board& board = definition()->board();
    const Setup shown{options,          {options.sides.begin(), options.sides.begin() + seats()},
                      board.name,       edition_.svg(),
                      board.width,      board.height,
                      board.corners,    board.spaces,
                      board.turntables, board.theme,
                      board.chance,     guides_to(*definition()->course)};
    return {wire::to_json(shown, 2 * edition_.svg().size())};
  }

  std::optional<Ending> ending() const override {
    const Tabletop& open = state().open;
    if (!open.winner) return std::nullopt;
    Summary summary{definition()->board().name, open.round, {}};
    auto& feats = summary.feats.emplace();
    for (const Seat seat : SeatSet::all(seats())) feats.push_back(feats_of(open, seat));
    return Ending{{*open.winner}, {wire::to_json(summary)}};
  }

  std::optional<BotTurn> bot_turn(Seat seat, std::string_view level, const Attendance& attendance) const override {
    if (!awaited(attendance).has(seat)) return std::nullopt;
    const auto think = [rules = definition(), &edition = edition_, view = view_of(*definition(), state(), attendance),
                        own = seat_view_of(*definition(), state(), seat, attendance), seat,
                        skill = level_named(level)](Chance& chance) {
      const Outlook& outlook = edition.outlook(rules->options.one_die_home);
      return RawJson{wire::to_json(decide({*rules, tabletop_in(view), seat, hand_in(own)}, skill, outlook, chance))};
    };
    return BotTurn{pace_of(state().open), think};
  }

 private:
  const Edition& edition_;  // The definition keeps it alive.
};

}  // namespace

std::unique_ptr<Match> make_match(const SharedEdition& edition, const Options& options, int seats) {
  return std::make_unique<TotemsMatch>(edition, options, seats);
}

}  // namespace railhead::totems
