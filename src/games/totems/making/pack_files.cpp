#include "games/totems/making/board_file.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

template <std::size_t Count>
std::array<std::string, Count> read_arts(const Toml& list, const Gallery& gallery) {
  std::array<std::string, Count> names;
  std::ranges::transform(list.list(Count, Count), names.begin(),
                         [&](const Toml& one) { return read_art(one, gallery); });
  return names;
}

SideTheme read_side(const Toml& side, const Gallery& gallery) {
  side.allow_only({"name", "building", "captive", "pawn_art", "piece_art", "captive_art"});
  return {side["name"].translations(),
          side["building"].translations(),
          side["captive"].translations(),
          read_arts<2>(side["pawn_art"], gallery),
          read_arts<piece_count>(side["piece_art"], gallery),
          read_art(side["captive_art"], gallery)};
}

}  // namespace

std::string read_colour(const Toml& value) {
  std::string colour = value.text();
  if (colour.size() != 7 || colour[0] != '#' || colour.find_first_not_of("0123456789abcdefABCDEF", 1) != colour.npos) {
    value.fail("expected a colour such as \"#eed7a0\"");
  }
  return colour;
}

std::string read_art(const Toml& name, const Gallery& gallery) {
  if (!gallery.has(name.text())) name.fail("there is no built-in picture \"" + name.text() + "\"");
  return name.text();
}

Theme read_theme(const Toml& root, const Gallery& gallery) {
  root.allow_only({"format", "kind", "ground", "road", "ink", "art", "sides"});
  root["art"].allow_only({"start", "chance", "reward", "enemy", "trap", "piece", "centre", "corner", "turntable"});
  const auto art = [&](std::string_view key) { return read_art(root["art"][key], gallery); };
  const std::vector<Toml> sides = root["sides"].list(2, 2);
  Theme theme{read_colour(root["ground"]),
              read_colour(root["road"]),
              read_colour(root["ink"]),
              {art("start"), art("chance"), art("reward"), art("enemy"), art("trap"), art("piece"), art("centre"),
               art("corner"), art("turntable")},
              {read_side(sides[0], gallery), read_side(sides[1], gallery)}};
  if (theme.sides[0].name.in_english() == theme.sides[1].name.in_english())
    sides[1]["name"].fail("the two sides need different names");
  return theme;
}

ThemeChoice read_theme_choice(const Toml& root, const Gallery& gallery) {
  root.allow_only({"format", "kind", "name", "theme", "chance", "scenery"});
  const std::vector<Toml> packs = root["chance"].list(2, 2);
  ThemeChoice choice{
      .name = root["name"].translations(),
      .theme = read_theme(root["theme"].part(theme_kind), gallery),
      .stories = {read_chance(packs[0].part(chance_kind), gallery), read_chance(packs[1].part(chance_kind), gallery)},
  };
  const Toml scenery = root["scenery"];
  for (const std::string& name : scenery.keys()) choice.scenery[name] = read_art(scenery[name], gallery);
  return choice;
}

std::vector<ChanceCard> read_chance(const Toml& root, const Gallery& gallery) {
  root.allow_only({"format", "kind", "own_design", "cards"});
  std::vector<ChanceCard> pack;
  for (const Toml& card : root["cards"].list(1, limits::chance_cards)) {
    card.allow_only({"effect", "spaces", "art", "text"});
    const auto effect = card["effect"].one_of<Effect>();
    const int farthest = effect == Effect::back ? longest_retreat : longest_move;
    pack.push_back({effect, effect == Effect::miss_turn ? 0 : card["spaces"].integer(1, farthest),
                    read_art(card["art"], gallery), card["text"].translations()});
  }
  return pack;
}

Rewards read_rewards(const Toml& root) {
  root.allow_only({"format", "kind", "quarter", "half", "freeze"});
  Rewards pack;
  for (const Reward card : all_rewards) pack[card] = root[wire::name_of(card)].integer(0, limits::rewards_of_a_kind);
  if (pack.size() < limits::fewest_rewards) {
    root.fail("the reward pack needs at least " + std::to_string(limits::fewest_rewards) + " cards");
  }
  return pack;
}

}  // namespace railhead::totems
