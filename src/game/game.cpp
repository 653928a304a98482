#include "game/game.hpp"

namespace railhead {

const Game* find_game(const Games& games, std::string_view id) {
  for (const auto& game : games) {
    if (game->info().id == id) return game.get();
  }
  return nullptr;
}

MaybeRefusal check_start(const Game& game, const json::value& options, int seats) {
  if (seats < game.info().min_seats) return refuse("too_few_players").with("needed", game.info().min_seats);
  if (seats > game.info().max_seats) return refuse("too_many_players").with("limit", game.info().max_seats);
  return game.check_seats(options, seats);
}

MaybeRefusal change_options(const Game& game, RawJson& options, const json::object& changes) {
  json::value changed = with_defaults(game, options);
  for (const auto& change : changes) {
    try {
      wire::member_of(changed, change.key());
      changed.as_object()[change.key()] = change.value();
      game.check_options(changed);
    } catch (const BadInput&) {
      return refuse("bad_option").with("option", std::string(change.key()));
    }
  }
  options.text = wire::serialize(changed);
  return allowed;
}

json::value with_defaults(const Game& game, const RawJson& options) {
  json::value merged = game.info().options.parsed();
  if (const json::value stored = options.parsed(); stored.is_object()) {
    for (const auto& option : stored.get_object()) merged.as_object()[option.key()] = option.value();
  }
  return merged;
}

}  // namespace railhead
