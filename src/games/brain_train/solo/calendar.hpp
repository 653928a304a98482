// Which line falls on which day. Nothing here may change, or a line that has been published would.
#pragma once

#include "games/brain_train/solo/script.hpp"

namespace railhead::brain_train {

inline constexpr std::string_view first_daily_date = "2026-12-21";  ///< A Monday.
/// Whole weeks, so that a line comes back on its own day of the week.
inline constexpr int daily_cycle = 371;
inline constexpr int daily_routes = 5;

/// The days from the first daily date to one written YYYY-MM-DD, negative before it. Empty if there is no such date.
std::optional<int> daily_day(std::string_view date);

/// Empty if the language has no line for that day.
std::optional<SoloLine> daily_line(const SoloLines& lines, const Language& language, int day);

}  // namespace railhead::brain_train
