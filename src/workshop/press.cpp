#include "workshop/press.hpp"

#include "paper/pdf.hpp"

namespace railhead {

std::string print_pdf(const Game& game, const Choices& choices, PrintSettings settings, const Resources& resources) {
  Kit kit(resources, game.info().id, settings);
  game.print(choices, kit);
  return render_pdf(kit.pages(), resources.print);
}

json::object language_option(const Game& game, Language language) {
  json::object changes;
  if (game.info().options.parsed().as_object().contains("language")) changes["language"] = code_of(language);
  return changes;
}

}  // namespace railhead
