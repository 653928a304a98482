#include "games/brain_train/path_card.hpp"

#include "content/toml.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {
namespace {

Station read_station(const Toml& rule, Mode mode) {
  rule.allow_only({"when", "condition", "effect", "attempt", "trait", "number"});
  const Station station{
      .when = rule["when"].one_of<When>(),
      .condition = rule.has("condition") ? rule["condition"].one_of<Condition>() : Condition::always,
      .effect = rule["effect"].one_of<Effect>(),
      .attempt = rule.has("attempt") ? rule["attempt"].integer(1, max_attempts) : 0,
      .trait = rule.has("trait") ? rule["trait"].one_of<Trait>() : Trait::none,
      .number = rule.has("number") ? rule["number"].integer(1, 15) : 0,
  };
  if (const auto fault = fault_in(station, mode)) rule.fail(*fault);
  if (station.attempt != 0 && station.condition == Condition::always)
    rule.fail("an attempt needs a condition, such as on_attempt");
  return station;
}

}  // namespace

PathCardFile read_path_card(const std::filesystem::path& file) {
  const Toml root = Toml::open(file, path_card_kind);
  root.allow_only({"format", "kind", "name", "mode", "side", "printed", "stations"});
  PathCardFile read{
      root["mode"].one_of<Mode>(),
      {root["name"].bilingual(), root.has("printed") && root["printed"].flag(), root["side"].one_of<Side>()}};
  for (const Toml& rule : root["stations"].list(1, most_stations))
    read.card.stations.push_back(read_station(rule, read.mode));
  return read;
}

}  // namespace railhead::brain_train
