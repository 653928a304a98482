#include <fmt/format.h>

#include <numeric>

#include "games/totems/drawing.hpp"
#include "games/totems/tally.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

using fmt::format;

/// Writes each figure twice: into the JSON, and into a section for people.
class Reporter {
 public:
  Reporter(const Tally& tally, const Course& course)
      : tally_(tally), course_(course), board_(course.board()), traffic_(tally, course) {
    out_.open_object();
  }

  void wins(const std::vector<std::string>& bots) {
    const auto& sides = board_.theme.sides;
    out_.field("wins", tally_.wins_by_bot.first(bots.size())).key("wins_by_side").open_object();
    for (std::size_t side = 0; side < sides.size(); ++side)
      out_.text_key(sides[side].name.en).number(tally_.wins_by_side[side]);
    out_.close_object().key("shares").open_object();
    shares("bots", "Wins by bot", tally_.wins_by_bot, bots.size(),
           [&](auto at) { return format("bot {}, {}", at + 1, bots[at]); });
    shares("sides", "Wins by side", tally_.wins_by_side, sides.size(), [&](auto at) { return sides[at].name.en; });
    shares("turn_order", "Wins by turn order", tally_.wins_by_order, bots.size(),
           [](auto at) { return format("player {}", at + 1); });
    out_.close_object();
  }

  void length() {
    const Counts& rounds = tally_.rounds;
    Report::Section game{"A game", {}, false};
    game.add("rounds, median", rounds.percentile(50), 0);
    game.add("rounds, 99% within", rounds.percentile(99), 0);
    game.add("games that hit the cap", static_cast<double>(tally_.totals[Tally::capped]), 0);
    out_.key("rounds").raw(wire::object("median", rounds.percentile(50), "p99", rounds.percentile(99), "histogram",
                                        rounds.first(rounds.size())));
    out_.field("capped", tally_.totals[Tally::capped]);
    for (const auto& [key, label, total] : {std::tuple{"table_turns", "table turns", Tally::table_turns},
                                            std::tuple{"freezes", "freezes", Tally::freezes},
                                            std::tuple{"lead_changes", "lead changes", Tally::lead_changes}}) {
      out_.field(key, a_game(tally_.totals[total]));
      game.add(label, a_game(tally_.totals[total]));
    }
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
    out_.key("forks").open_array();
    for (std::size_t at = 0; at < board_.spaces.size(); ++at) {
      const Square& fork = board_.spaces[at];
      if (fork.next.size() < 2) continue;
      const auto& taken = traffic_.exits[at];
      out_.open_object().field("space", fork.id).key("branches").open_array();
      for (std::size_t exit = 0; exit < fork.next.size(); ++exit) {
        const Square& to = board_[fork.next[exit]];
        const auto table = course_.table_under(fork.next[exit]);
        const Share share = share_of(taken[exit], std::reduce(taken.begin(), taken.end()));
        out_.raw(wire::object("to", to.id, "shortcut", to.shortcut, "taken", share));
        section.add(format("{} to {}", fork.id,
                           to.shortcut > 0 ? format("shortcut {}", to.shortcut)
                           : table         ? format("table {}", index(*table) + 1)
                                           : to.id),
                    share);
      }
      out_.close_array().close_object();
    }
    out_.close_array();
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
    out_.key("turntables").open_array();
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
      out_.raw(wire::object("turn_cost", cost, "die_cost", die_cost));
      section.add(format("being turned on table {}", section.rows.size()), cost);
    }
    out_.close_array();
    sections_.push_back(section);
  }

  void cards() {
    Report::Section rewards{"Reward cards played a game"};
    out_.key("reward_cards").open_object();
    for (const Reward card : all_rewards) {
      const std::int64_t plays =
          card == Reward::freeze ? tally_.totals[Tally::freezes] : tally_.turn_cards[index(card)];
      out_.field(wire::name_of(card), plays);
      rewards.add(std::string(wire::name_of(card)), a_game(plays));
    }
    sections_.push_back(rewards);

    out_.close_object().key("chance_cards").open_array();
    for (const Side side : {Side{0}, Side{1}}) {
      Report::Section section{"Chance cards drawn a game: " + board_.theme.sides[index(side)].name.en};
      out_.open_array();
      for (const ChanceCard& card : board_.chance[index(side)]) {
        const std::int64_t draws = tally_.chance_cards[Tally::chance_card(side, section.rows.size())];
        const std::string effect =
            card.effect == Effect::miss_turn ? "miss a turn" : format("{} {}", wire::name_of(card.effect), card.spaces);
        out_.number(draws);
        section.add(format("{} ({})", effect, card.art), a_game(draws), 3);
      }
      out_.close_array();
      sections_.push_back(section);
    }
    out_.close_array();
  }

  Report finish(const Gallery& gallery) {
    out_.field("landings", traffic_.landings).field("checksum", format("{:08x}", traffic_.checksum)).close_object();
    const Drawing drawing(board_);
    return {"Totems 'n' Towers: " + board_.name.en,
            {out_.take()},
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
  void shares(std::string_view key, std::string title, const Counts& counts, std::size_t size, Label label) {
    Report::Section& section = sections_.emplace_back(Report::Section{std::move(title)});
    out_.key(key).open_array();
    for (std::size_t at = 0; at < size; ++at) {
      wire::write(out_, share_of(counts[at], games()));
      section.add(label(at), share_of(counts[at], games()));
    }
    out_.close_array();
  }

  const Tally& tally_;
  const Course& course_;
  const Board& board_;
  Traffic traffic_;
  wire::Writer out_;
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
