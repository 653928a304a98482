#include <fmt/format.h>

#include <numeric>

#include "games/totems/drawing.hpp"
#include "games/totems/making/tally.hpp"
#include "games/totems/messages.hpp"

namespace railhead::totems {
namespace {

/// Works out each figure, and adds it to a section for people.
class Reporter {
 public:
  Reporter(const Tally& tally, const Course& course)
      : tally_(tally), course_(course), board_(course.board()), traffic_(tally, course) {}

  void wins(const std::vector<std::string>& bots) {
    const auto& sides = board_.theme.sides;
    figures_.wins = tally_.wins_by_bot.first(bots.size());
    for (std::size_t side = 0; side < sides.size(); ++side)
      figures_.wins_by_side[sides[side].name.in_english()] = tally_.wins_by_side[side];
    figures_.shares.bots = shares("Wins by bot", tally_.wins_by_bot, bots.size(),
                                  [&](auto at) { return fmt::format("bot {}, {}", at + 1, bots[at]); });
    figures_.shares.sides =
        shares("Wins by side", tally_.wins_by_side, sides.size(), [&](auto at) { return sides[at].name.in_english(); });
    figures_.shares.turn_order = shares("Wins by turn order", tally_.wins_by_order, bots.size(),
                                        [](auto at) { return fmt::format("player {}", at + 1); });
  }

  void length() {
    const Counts& rounds = tally_.rounds;
    figures_.rounds = {rounds.percentile(50), rounds.percentile(99), rounds.first(rounds.size())};
    figures_.capped = tally_.totals[Tally::capped];
    figures_.table_turns = a_game(tally_.totals[Tally::table_turns]);
    figures_.freezes = a_game(tally_.totals[Tally::freezes]);
    figures_.lead_changes = a_game(tally_.totals[Tally::lead_changes]);

    Report::Section game{"A game", {}, false};
    game.add("rounds, median", figures_.rounds.median, 0);
    game.add("rounds, 99% within", figures_.rounds.p99, 0);
    game.add("games that hit the cap", static_cast<double>(figures_.capped), 0);
    game.add("table turns", figures_.table_turns);
    game.add("freezes", figures_.freezes);
    game.add("lead changes", figures_.lead_changes);
    sections_.push_back(game);

    Report::Section histogram{"Games by their length in rounds"};
    for (auto at = static_cast<std::size_t>(rounds.percentile(1)); std::cmp_less_equal(at, rounds.percentile(99));
         ++at) {
      histogram.add(std::to_string(at), share_of(rounds[at], games()));
    }
    sections_.push_back(histogram);
  }

  void forks() {
    Report::Section section{"Forks: how often each branch is taken"};
    for (std::size_t at = 0; at < board_.spaces.size(); ++at) {
      const Square& fork = board_.spaces[at];
      if (fork.next.size() < 2) continue;
      const auto& taken = traffic_.exits[at];
      figures_.forks.push_back({fork.id});
      for (std::size_t exit = 0; exit < fork.next.size(); ++exit) {
        const Square& to = board_[fork.next[exit]];
        const auto table = course_.table_under(fork.next[exit]);
        const Share share = share_of(taken[exit], std::reduce(taken.begin(), taken.end()));
        figures_.forks.back().branches.push_back({to.id, to.shortcut, share});
        section.add(fmt::format("{} to {}", fork.id,
                                to.shortcut > 0 ? fmt::format("shortcut {}", to.shortcut)
                                : table         ? fmt::format("the {} table", table_emblems.at(index(*table)))
                                                : to.id),
                    share);
      }
    }
    sections_.push_back(section);
  }

  // Means over the first lane's spaces and the three turns, at the earliest stage that can finish from there.
  void turntables(const Outlook& outlook) {
    Report::Section section{"Turntables: the cost in turns"};
    // One space may happen to suit one die, so take the mean along the shortest way.
    double die_cost = 0;
    const double steps = course_.steps_to_go(course_.start(), 0);
    for (std::pair<Space, Stage> at{course_.start(), 0}; course_.steps_to_go(at.first, at.second) > 0;
         at = step_on(at.first, at.second)) {
      die_cost += (outlook.with_one_die(at.first, at.second) - outlook.turns_left(at.first, at.second)) / steps;
    }
    section.add("giving up a die", die_cost);
    for (const Turntable& table : board_.turntables) {
      double cost = 0;
      for (const Space space : table.lanes[0]) {
        Stage stage = 0;
        while (stage < rescued && course_.steps_to_go(space, stage) == Course::endless) ++stage;
        for (const int quarters : {1, 2, 3}) {
          cost += outlook.turns_left(course_.turned(space, quarters), stage) - outlook.turns_left(space, stage);
        }
      }
      cost /= 3.0 * static_cast<double>(table.lanes[0].size());
      figures_.turntables.push_back({cost, die_cost});
      section.add(fmt::format("being turned on the {} table", table_emblems.at(figures_.turntables.size() - 1)), cost);
    }
    sections_.push_back(section);
  }

  void cards() {
    Report::Section rewards{"Reward cards played a game"};
    RewardPlays& plays = figures_.reward_cards;
    plays = {tally_.turn_cards[index(Reward::quarter)], tally_.turn_cards[index(Reward::half)],
             tally_.totals[Tally::freezes]};
    rewards.add("quarter", a_game(plays.quarter));
    rewards.add("half", a_game(plays.half));
    rewards.add("freeze", a_game(plays.freeze));
    sections_.push_back(rewards);

    for (const Side side : {Side{0}, Side{1}}) {
      Report::Section section{"Chance cards drawn a game: " + board_.theme.sides[index(side)].name.in_english()};
      for (const ChanceCard& card : board_.chance[index(side)]) {
        const std::int64_t draws = tally_.chance_cards[Tally::chance_card(side, section.rows.size())];
        const std::string effect = card.effect == Effect::miss_turn
                                       ? "miss a turn"
                                       : fmt::format("{} {}", wire::name_of(card.effect), card.spaces);
        figures_.chance_cards[index(side)].push_back(draws);
        section.add(fmt::format("{} ({})", effect, card.art), a_game(draws), 3);
      }
      sections_.push_back(section);
    }
  }

  Report finish(const Gallery& gallery) {
    figures_.landings = traffic_.landings;
    figures_.checksum = fmt::format("{:08x}", traffic_.checksum);
    const Drawing drawing(board_);
    return {"Totems 'n' Towers: " + board_.name.in_english(),
            {wire::to_json(figures_)},
            std::move(sections_),
            drawing.document(gallery, drawing.heat(traffic_.landings)),
            "Where moves end: the larger and redder, the more often."};
  }

 private:
  std::int64_t games() const { return tally_.totals[Tally::games]; }
  double a_game(std::int64_t count) const { return mean_of(count, games()); }

  std::pair<Space, Stage> step_on(Space space, Stage stage) const {
    const auto to_go = [&](const Route& route) { return course_.steps_to_go(route.to(), route.stage_after(stage)); };
    const Route best = std::ranges::min(course_.routes(space, 1), {}, to_go);
    return {best.to(), best.stage_after(stage)};
  }

  template <class Label>
  std::vector<Share> shares(std::string title, const Counts& counts, std::size_t size, Label label) {
    Report::Section& section = sections_.emplace_back(Report::Section{std::move(title)});
    std::vector<Share> all;
    for (std::size_t at = 0; at < size; ++at) {
      all.push_back(share_of(counts[at], games()));
      section.add(label(at), all.back());
    }
    return all;
  }

  const Tally& tally_;
  const Course& course_;
  const Board& board_;
  Traffic traffic_;
  Figures figures_;
  std::vector<Report::Section> sections_;
};

}  // namespace

Report report_on(const Tally& tally, const Edition& edition, const Outlook& outlook, const Gallery& gallery,
                 const std::vector<std::string>& bots) {
  Reporter reporter(tally, edition.course());
  reporter.wins(bots);
  reporter.length();
  reporter.forks();
  reporter.turntables(outlook);
  reporter.cards();
  return reporter.finish(gallery);
}

}  // namespace railhead::totems
