// The plain functions that the engine and the readers of content leave to their home, answered by the browser.
#include <unordered_map>

#include "platform/code_pages.hpp"
#include "platform/live_chance.hpp"
#include "platform/system.hpp"
#include "pocket/browser/browser_host.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace railhead {

Chance live_chance() {
  return Chance::from([] { return BrowserHost::the().call<std::uint32_t>("random"); });
}

std::string digest(std::string_view text) { return BrowserHost::the().call<std::string>("digest", std::string(text)); }

void log_error(std::string_view message) { BrowserHost::the().call<void>("logError", std::string(message)); }

std::string decode(std::string_view bytes, const char* encoding) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const emscripten::val view(emscripten::typed_memory_view(bytes.size(), start));
  return BrowserHost::the().call<std::string>("decode", view.call<emscripten::val>("slice"), std::string(encoding));
}

namespace unicode {
namespace {

struct Character {
  unsigned kinds = 0;  ///< A bit for each Kind.
  char32_t lower = 0;
  char32_t upper = 0;
};

/// Calling the page is slow beside the bots' loops, so each character is asked about once.
const Character& character(char32_t point) {
  static std::unordered_map<char32_t, Character> known;
  const auto [found, is_new] = known.try_emplace(point);
  if (!is_new) return found->second;

  const BrowserHost& host = BrowserHost::the();
  const auto code = static_cast<std::uint32_t>(point);
  for (unsigned kind = 0; kind <= static_cast<unsigned>(Kind::punctuation); ++kind) {
    if (host.call<bool>("is", code, kind)) found->second.kinds |= 1U << kind;
  }
  found->second.lower = host.call<std::uint32_t>("lower", code);
  found->second.upper = host.call<std::uint32_t>("upper", code);
  return found->second;
}

}  // namespace

bool is(char32_t point, Kind kind) { return (character(point).kinds >> static_cast<unsigned>(kind) & 1U) != 0; }

char32_t lower(char32_t point) { return character(point).lower; }

char32_t upper(char32_t point) { return character(point).upper; }

std::u32string normalised(std::u32string_view text, Form form) {
  return from_utf8(BrowserHost::the().call<std::string>("normalised", to_utf8(text), static_cast<int>(form)));
}

int graphemes_in(std::u32string_view text) { return BrowserHost::the().call<int>("graphemes", to_utf8(text)); }

std::u32string skeleton_of(std::u32string_view text) {
  return from_utf8(BrowserHost::the().call<std::string>("skeleton", to_utf8(text)));
}

}  // namespace unicode

namespace platform {

Bytes map_file(const std::filesystem::path& path) { return BrowserHost::the().file(path.filename().string()); }

// These two serve only the maker of PDFs, which a browser cannot run.
std::filesystem::path make_temporary_folder(const std::string& /*prefix*/) {
  throw std::system_error(std::make_error_code(std::errc::not_supported));
}

Exit run_limited(std::vector<std::string> /*command*/, std::vector<std::string> /*environment*/,
                 std::chrono::seconds /*time*/, std::size_t /*memory*/) {
  return Exit::not_started;
}

}  // namespace platform
}  // namespace railhead
