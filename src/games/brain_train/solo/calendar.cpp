#include "games/brain_train/solo/calendar.hpp"

#include <chrono>

namespace railhead::brain_train {
namespace {

constexpr Station gain_by_attempt(Effect gain, int attempt) {
  return {When::scoring, Condition::guessed_by, gain, attempt};
}

constexpr Station gear_for_first = gain_by_attempt(Effect::gain_gear, 1);
constexpr Station gear_by_second = gain_by_attempt(Effect::gain_gear, 2);
constexpr Station letter_by_second = gain_by_attempt(Effect::gain_letter, 2);
constexpr Station idea_by_second = gain_by_attempt(Effect::gain_idea, 2);
constexpr Station gear_without_hints{When::scoring, Condition::no_hints_used, Effect::gain_gear};
constexpr Station adjective_first{When::association, Condition::on_attempt, Effect::require, 1, Trait::adjective};
constexpr Station first_cell_closed{When::start, Condition::always, Effect::keep_closed, 0, Trait::none, 1};
constexpr Station hints_cost{When::scoring, Condition::each_hint_used, Effect::lose_gear};
constexpr Station second_miss_costs{When::failure, Condition::on_attempt, Effect::lose_gear, 2};
constexpr Station every_miss_costs{When::failure, Condition::always, Effect::lose_gear};

struct DayOfWeek {
  int hints;  ///< Of each kind.
  std::array<Station, daily_routes> stations;
};

/// From Monday. The clues are written for `adjective_first` and `first_cell_closed` where they stand.
constexpr std::array<DayOfWeek, 7> daily_week{{
    {2, {gear_by_second, gear_without_hints, idea_by_second, gear_by_second, gear_without_hints}},
    {2, {gear_for_first, gear_without_hints, letter_by_second, gear_by_second, hints_cost}},
    {1, {letter_by_second, adjective_first, gear_by_second, gear_without_hints, hints_cost}},
    {1, {idea_by_second, adjective_first, gear_by_second, gear_for_first, second_miss_costs}},
    {1, {gear_by_second, adjective_first, gear_by_second, first_cell_closed, second_miss_costs}},
    {1, {gear_for_first, adjective_first, gear_by_second, first_cell_closed, second_miss_costs}},
    {1, {gear_for_first, adjective_first, gear_by_second, first_cell_closed, every_miss_costs}},
}};

std::optional<std::chrono::sys_days> calendar_date(std::string_view date) {
  constexpr std::string_view form = "0000-00-00";
  if (date.size() != form.size()) return std::nullopt;
  unsigned digits = 0;
  for (std::size_t at = 0; at < form.size(); ++at) {
    const bool is_digit = date[at] >= '0' && date[at] <= '9';
    if (form[at] == '-' ? date[at] != '-' : !is_digit) return std::nullopt;
    if (is_digit) digits = digits * 10 + static_cast<unsigned>(date[at] - '0');
  }
  const std::chrono::year_month_day day{std::chrono::year{static_cast<int>(digits / 10'000)},
                                        std::chrono::month{digits / 100 % 100}, std::chrono::day{digits % 100}};
  if (!day.ok()) return std::nullopt;
  return std::chrono::sys_days{day};
}

}  // namespace

std::optional<int> daily_day(std::string_view date) {
  const auto day = calendar_date(date);
  if (!day) return std::nullopt;
  return static_cast<int>((*day - calendar_date(first_daily_date).value()).count());
}

std::optional<SoloLine> daily_line(const SoloLines& lines, const Language& language, int day) {
  const int in_cycle = (day % daily_cycle + daily_cycle) % daily_cycle;
  const auto days = lines.daily.find(language.code);
  if (days == lines.daily.end() || !days->second.contains(in_cycle)) return std::nullopt;

  const DayOfWeek& plan = daily_week[static_cast<std::size_t>(in_cycle) % daily_week.size()];
  SoloLine line{.language = language, .scripts = days->second.at(in_cycle)};
  line.stations.assign(plan.stations.begin(), plan.stations.end());
  line.supplies.gears = max_gears;
  line.supplies.hints[index(red)] = {plan.hints, plan.hints};
  return line;
}

}  // namespace railhead::brain_train
