#include <cstdlib>

#include "cli/commands.hpp"
#include "core/refusal.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"

namespace railhead::cli {
namespace {

namespace fs = std::filesystem;

}  // namespace

Resources find_resources() {
  const fs::path program = platform::program_path().parent_path();
  for (const fs::path& share : {path_named(platform::environment("RAILHEAD_SHARE")), program / "share/railhead",
                                program / "../share/railhead"}) {
    if (!share.empty() && fs::exists(share / "content")) return {share / "content", share / "lexicon", share / "print"};
  }
  throw BadInput(
      "cannot find share/railhead beside the program; unpack the whole download first. In a checkout, run "
      "scripts/build or set RAILHEAD_SHARE");
}

Languages languages_with(const Language& language) {
  Languages languages(find_resources());
  try {
    languages[language];
  } catch (const BadInput& error) {
    throw BadUsage(std::string("--lang: ") + error.what());
  }
  return languages;
}

const Lexicon& lexicon_of(const LanguageFolder& language) {
  if (!language.lexicon)
    throw BadUsage("--lang: there are no bots in " + language.alphabet.name + ", which has no lexicon");
  return *language.lexicon;
}

std::unique_ptr<Store> open_store(const Serve& flags) {
  return flags.database.empty() ? open_sqlite_store(data_folder(flags.data)) : open_postgres_store(flags.database);
}

Retention retention_of(const Serve& flags) {
  Retention retention;
  if (flags.keep_days)
    retention.everything = std::chrono::duration_cast<Millis>(*flags.keep_days * std::chrono::days{1});
  return retention;
}

fs::path data_folder(const std::string& chosen) {
  if (!chosen.empty()) return path_named(chosen);
  fs::path own = platform::own_data_folder();
  if (own.empty()) throw BadUsage("HOME, or on Windows LOCALAPPDATA, is not set; choose a data folder with --data");
  return own;
}

}  // namespace railhead::cli
