#include "wire/schema.hpp"

#include "games/brain_train/game.hpp"
#include "games/brain_train/rules/steps.hpp"
#include "games/brain_train/solo/calendar.hpp"
#include "games/brain_train/solo/requests.hpp"

namespace railhead::brain_train {
namespace {

/// One combination of a station's parts that makes sense, with the values that the rest may take.
struct StationForm {
  When when{};
  Condition condition{};
  Effect effect{};
  Trait trait{};
  std::vector<Mode> modes;
  std::vector<int> attempts;  ///< Empty if the rule has no use for one.
  std::vector<int> numbers;   ///< Likewise.
};
RAILHEAD_WIRE(StationForm, when, condition, effect, trait, modes, attempts, numbers)

struct Limits {
  int shortest_word;
  int longest_word;
  int longest_association;
  int most_stations;
  int fewest_cards;
  int most_cards;
  int max_gears;
  int max_hints;
  int max_attempts;
  Millis take_back_ms;
  int shortest_house_word;
  int longest_house_word;
  int most_round_a_table;
};
RAILHEAD_WIRE(Limits, shortest_word, longest_word, longest_association, most_stations, fewest_cards, most_cards,
              max_gears, max_hints, max_attempts, take_back_ms, shortest_house_word, longest_house_word,
              most_round_a_table)

struct DailyFacts {
  std::string first_date;
  int routes = 0;
  int most_points = 0;  ///< For one route.
};
RAILHEAD_WIRE(DailyFacts, first_date, routes, most_points)

/// The values from 1 to `most` that make the station sound, or none if it is sound without one.
std::vector<int> values_for(int Station::* part, int most, Station station, Mode mode) {
  std::vector<int> values;
  for (int value = 0; value <= most; ++value) {
    station.*part = value;
    if (fault_in(station, mode)) continue;
    if (value == 0) return {};
    values.push_back(value);
  }
  return values;
}

/// Empty if no values make these parts sound in any mode.
std::optional<StationForm> form_of(When when, Condition condition, Effect effect, Trait trait) {
  StationForm form{when, condition, effect, trait};
  // The first attempt, and the number 2, suit every rule that has a use for them.
  const Station sample{when, condition, effect, condition == Condition::always ? 0 : 1, trait, 2};
  for (const Mode mode : wire::all_values<Mode>()) {
    if (!fault_in(sample, mode)) form.modes.push_back(mode);
  }
  if (form.modes.empty()) return std::nullopt;
  form.attempts = values_for(&Station::attempt, max_attempts, sample, form.modes.front());
  form.numbers = values_for(&Station::number, most_letters_asked, sample, form.modes.front());
  return form;
}

/// The grammar of station rules, found by asking `fault_in`, so that an editor offers just what will be accepted.
std::vector<StationForm> station_forms() {
  std::vector<StationForm> forms;
  for (const When when : wire::all_values<When>()) {
    for (const Condition condition : wire::all_values<Condition>()) {
      for (const Effect effect : wire::all_values<Effect>()) {
        for (const Trait trait : wire::all_values<Trait>()) {
          if (const auto form = form_of(when, condition, effect, trait)) forms.push_back(*form);
        }
      }
    }
  }
  return forms;
}

}  // namespace

void BrainTrain::describe(wire::Schema& schema) const {
  schema.use_prefix("BrainTrain");
  schema.add<Preview>();
  schema.add<Setup>();
  schema.add<View>();
  schema.add<SeatView>();
  schema.add<Event>("Event");
  schema.add<Summary>();
  schema.add<Action>("Action", wire::Schema::Direction::read);
  schema.add<SoloView>();
  schema.add<WordsToPick>();
  schema.add<SoloRequest>("SoloRequest", wire::Schema::Direction::read);
  schema.add_constant("Daily", DailyFacts{std::string(first_daily_date), daily_routes, max_attempts});
  schema.add<StationFault>();
  schema.add<DeckLabel>();
  schema.add<DeckDetails>();
  schema.add<PathLabel>();
  schema.add<Figures>();
  schema.add_constant("StationForms", station_forms());
  schema.add_constant("Limits", Limits{shortest_word, longest_word, longest_association, most_stations, fewest_cards,
                                       most_cards, max_gears, max_hints, max_attempts, take_back_time,
                                       shortest_house_word, longest_house_word, most_round_a_table});
}

}  // namespace railhead::brain_train
