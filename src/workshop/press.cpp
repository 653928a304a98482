#include "workshop/press.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/few.hpp"

namespace railhead {

Kit lay_out_kit(const Playable& game, const Choices& choices, const PrintSettings& settings,
                const Resources& resources) {
  Kit kit(resources, game.info().id, settings);
  offer<Printer>(game).print(choices, kit);
  for (const std::string& part : settings.parts) {
    if (!contains(kit.part_names(), part))
      throw NoSuchPart(fmt::format("no part \"{}\"; choose from {}", part, fmt::join(kit.part_names(), ", ")));
  }
  if (!settings.parts.empty() && kit.pages().empty())
    throw NoSuchPart(fmt::format("this kit has no pages of {}", fmt::join(settings.parts, ", ")));
  return kit;
}

json::object language_option(const Playable& game, const Language& language) {
  json::object changes;
  if (game.info().options.parsed().as_object().contains("language")) changes["language"] = language.code;
  return changes;
}

}  // namespace railhead
