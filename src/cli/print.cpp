#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "cli/content.hpp"
#include "games/registry.hpp"
#include "paper/pdf.hpp"
#include "paper/web_page.hpp"
#include "workshop/press.hpp"

namespace railhead::cli {
namespace {

Kit kit_asked_for(const Print& flags, const Resources& resources) {
  const Games games = all_games(resources);
  const Chosen chosen = Chosen::by(flags.what, games);
  const PrintSettings settings{{flags.what.language}, *wire::named<Paper>(flags.paper), flags.save_ink, flags.parts};
  try {
    return lay_out_kit(chosen.game, chosen.for_seats(chosen.game.info().min_seats), settings, resources);
  } catch (const NoSuchPart& error) {
    throw BadUsage(error.what());
  }
}

void describe_kit(const Kit& kit) {
  std::vector<std::string> parts;
  for (const KitPart& part : kit.parts()) parts.push_back(fmt::format("{} {}", part.name, part.pages));
  fmt::print(stderr, "{} pages: {}.\n", kit.pages().size(), fmt::join(parts, ", "));
  if (!kit.left_out().empty()) fmt::print(stderr, "The fonts lack these, so they are left out: {}\n", kit.left_out());
}

std::string pdf_of(const Kit& kit, const Resources& resources) {
  try {
    return render_pdf(kit.pages(), resources.print);
  } catch (const PrintError& error) {
    throw BadInput(
        fmt::format("no PDF was made: {}. With --out kit.html, a browser can print the same pages.", error.what()));
  }
}

}  // namespace

int print(const Print& flags) {
  const Resources resources = find_resources();
  const Kit kit = kit_asked_for(flags, resources);
  describe_kit(kit);
  const bool for_browser = flags.out.ends_with(".html") || flags.out.ends_with(".htm");
  const std::string bytes = for_browser ? render_web_page(kit, resources.print) : pdf_of(kit, resources);
  if (!(std::ofstream(flags.out, std::ios::binary) << bytes << std::flush)) throw BadInput("cannot write " + flags.out);
  fmt::print(stderr, "Wrote {}. Print it {}at actual size, on both sides, flipping on the long edge.\n", flags.out,
             for_browser ? "from a browser, " : "");
  return 0;
}

}  // namespace railhead::cli
