#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <qrcodegen.hpp>

#include "cli/commands.hpp"
#include "games/registry.hpp"
#include "net/server.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

extern "C" const char railhead_web_pack[];
extern "C" const std::size_t railhead_web_pack_size;

namespace railhead::cli {
namespace {

/// Two rows of modules to a line. A terminal is told the colours, since a camera needs dark on light.
std::string qr_code(const std::string& text) {
  constexpr int margin = 3;
  const bool terminal = platform::is_terminal(stdout);
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string lines;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    lines += terminal ? "  \x1b[97;40m" : "  ";
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      const bool top = code.getModule(x, y);
      const bool bottom = code.getModule(x, y + 1);
      lines += top ? (bottom ? " " : "▄") : (bottom ? "▀" : "█");
    }
    lines += terminal ? "\x1b[0m\n" : "\n";
  }
  return lines;
}

}  // namespace

int serve(const Serve& flags) {
  platform::prepare_to_serve();

  ServerSettings settings{flags.host,
                          flags.port,
                          std::nullopt,
                          flags.trusted_proxy,
                          {railhead_web_pack, railhead_web_pack_size},
                          path_named(flags.web),
                          flags.bot_pace,
                          flags.clock_pace};
  if (!flags.public_url.empty()) settings.public_url = PublicUrl::parse(flags.public_url);
  settings.guard_codes = flags.guard_codes.value_or(flags.public_url.starts_with("https://"));
  settings.retention = retention_of(flags);
  // The browser is told the address, so any port will do.
  if (flags.open && !flags.port_is_chosen) settings.spare_ports = 20;
  settings.resources = find_resources();
  const Games games = all_games(settings.resources);
  const bool embedded = flags.database.empty();
  const std::string place = embedded ? data_folder(flags.data).string() : "PostgreSQL";
  const auto store = open_store(flags);

  run_server(settings, games, *store, [&](const Listening& listening) {
    const auto& [url, direct, recovery_key, host_page] = listening;
    fmt::print("\nRailhead is at {}\n", direct.text());
    if (settings.public_url) fmt::print("Players reach it at {}\n", url.text());
    fmt::print("Scan this with a phone on the same network:\n\n{}\n", qr_code(url.text()));
    fmt::print("If phones cannot get in, open this here (keep this link private): {}\n", host_page);
    fmt::print("To recover hosting of a table (keep this link private): {}#/owner/{}\n", url.text(), recovery_key);
    fmt::print("Games are kept in {}. Press Ctrl+C to stop.\n", place);
    fmt::print("{}", platform::firewall_advice());
    std::fflush(stdout);
    if (flags.open) platform::open_in_browser(host_page);
  });
  return 0;
}

}  // namespace railhead::cli
