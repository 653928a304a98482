#include "cli/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/toml.hpp"
#include "core/few.hpp"
#include "games/brain_train/making/deck.hpp"
#include "workshop/press.hpp"

namespace railhead::cli {
namespace {

const Playable& game_named(const Games& games, const std::string& id) {
  if (const Playable* game = find_game(games, id)) return *game;
  std::vector<std::string> ids;
  for (const auto& one : games) ids.push_back(one->info().id);
  throw BadUsage(fmt::format("no game \"{}\"; choose from {}", id, fmt::join(ids, ", ")));
}

/// A value is JSON if it can be read so, and text otherwise.
json::object change_in(std::string_view setting) {
  const std::size_t equals = setting.find('=');
  json::object change;
  json::value& value = change[setting.substr(0, equals)];
  try {
    value = wire::parse(setting.substr(equals + 1));
  } catch (const BadInput&) {
    value = setting.substr(equals + 1);
  }
  return change;
}

}  // namespace

Inspection inspect_file(const Games& games, const std::string& path, const std::optional<Language>& language) {
  ContentFile file = content_file_at(path_named(path));
  const bool list = contains(std::array{".txt", ".csv", ".tsv", ".xlsx"}, path_named(path).extension());
  file.kind = list ? std::string(brain_train::deck_kind) : Toml::open(file)["kind"].text();
  file.language = language;

  const auto found = inspect(games, file);
  if (!found) Toml::open(file)["kind"].fail(fmt::format("no game has content of the kind \"{}\"", file.kind));
  if (found->faults.empty()) return *found;
  std::vector<std::string> faults;
  for (const Fault& fault : found->faults) faults.push_back(fault.text);
  throw BadInput(fmt::format("{}", fmt::join(faults, "\n")));
}

Chosen Chosen::by(const GameFlags& flags, const Games& games) {
  const Playable& game = game_named(games, flags.game);
  Chosen chosen{game, game.info().options};
  std::optional<Language> language;
  if (!flags.language.empty()) {
    language = Language{flags.language};
    languages_with(*language);
    change_options(game, chosen.options, language_option(game, *language));
  }
  for (const std::string& setting : flags.options) {
    if (change_options(game, chosen.options, change_in(setting))) {
      throw BadUsage(
          fmt::format("cannot set {}; the options and their defaults are {}", setting, game.info().options.text));
    }
  }

  for (const std::string& path : flags.content) {
    Content content = inspect_file(games, path, language).content;
    if (content.game != game.info().id || content.body == RawJson{}) {
      throw BadInput(
          fmt::format("{}: {} is not played from a file of the kind {}", path, game.info().id, content.kind));
    }
    chosen.content.push_back(std::move(content));
  }
  chosen.options = options_for(game, chosen.options, chosen.content);
  return chosen;
}

}  // namespace railhead::cli
