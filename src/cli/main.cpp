#include <fmt/format.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <functional>

#include "cli/commands.hpp"
#include "core/refusal.hpp"
#include "games/brain_train/rules/card_lengths.hpp"
#include "platform/system.hpp"

namespace railhead::cli {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

/// Declares the commands and their flags, and runs the one that is named.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", versions());
    app_.footer("Example: railhead serve");
    app_.require_subcommand(1);
    add_serve();
    add_simulate();
    add_word_commands();
    add_print();
    add_file_commands();
    add_store_commands();
    command("schema", "Print the protocol as JSON Schema", "railhead schema > protocol.json", schema);
    read_environment();
  }

  int run(int argc, char** argv) {
    try {
      if (argc == 1 && platform::starts_by_click()) {
        app_.parse("serve --open");
      } else {
        app_.parse(argc, argv);
      }
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : bad_usage;
    }
    return chosen_();
  }

 private:
  CLI::App& command(const char* name, const char* does, const char* example, std::function<int()> body) {
    return *app_.add_subcommand(name, does)
                ->footer(fmt::format("Example: {}", example))
                ->callback([this, run = std::move(body)] { chosen_ = run; });
  }

  /// --public-url can also be given as RAILHEAD_PUBLIC_URL, and so on.
  void read_environment() {
    for (CLI::App* subcommand : app_.get_subcommands({})) {
      for (CLI::Option* option : subcommand->get_options()) {
        if (option->get_lnames().empty() || option == subcommand->get_help_ptr()) continue;
        std::string name = "RAILHEAD_" + option->get_lnames().front();
        for (char& c : name) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
        option->envname(name);
      }
    }
  }

  static void add_game(CLI::App& to, GameFlags& flags) {
    to.add_option("game", flags.game, "brain-train or totems")->required();
    to.add_option("--lang", flags.language, "The language's code, such as en or ru");
    to.add_option("--set", flags.options, "A table option, as in side=hard; may be repeated")->allow_extra_args(false);
    to.add_option("--content", flags.content,
                  "A deck, path card or board to use instead of the built-in one; may be repeated")
        ->allow_extra_args(false);
  }

  void add_language(CLI::App& to) {
    to.add_option("--lang", language_, "The code of the words' language, such as en or ru")->required();
  }
  void add_letters(CLI::App& to) {
    const auto fault_in_range = [](const std::string& range) -> std::string {
      try {
        brain_train::lengths_in(range);
        return "";
      } catch (const BadInput& error) {
        return error.what();
      }
    };
    to.add_option("--letters", letters_, "How many letters a card has: 4-7, or by a house rule up to 3-14")
        ->check(fault_in_range);
  }
  Language language() const { return {language_}; }

  void add_serve() {
    auto& it = command("serve", "Start the server", "railhead serve --port 9000", [this] { return serve(serve_); });
    it.add_option("--host", serve_.host, "The address to listen on")->capture_default_str();
    it.add_option("--port", serve_.port, "The port; 0 takes a free one")
        ->check(CLI::Range(0, 65535))
        ->each([this](const std::string&) { serve_.port_is_chosen = true; })
        ->capture_default_str();
    it.add_flag("--open", serve_.open, "Open the host's page in a browser, and take the next port if 8080 is busy");
    it.add_option("--data", serve_.data,
                  "The data folder (default: ~/.local/share/railhead, or %LOCALAPPDATA%\\Railhead)");
    it.add_option("--db", serve_.database, "A postgresql:// URL to store everything at, instead of the data folder");
    it.add_option("--public-url", serve_.public_url, "The address that players use; its path prefixes every route");
    it.add_option("--trusted-proxy", serve_.trusted_proxy,
                  "The IP address, or localhost, whose X-Forwarded-For is believed");
    it.add_flag_function(
        "--guard-codes,!--no-guard-codes", [this](std::int64_t count) { serve_.guard_codes = count > 0; },
        "A table's code alone opens it only while it is unlocked and in use (default: on if the public URL is https)");
    it.add_option("--keep-days", serve_.keep_days,
                  "Delete tables, with their games, and creations untouched for this many days")
        ->check(CLI::Range(1.0, 36500.0));
    it.add_option("--bot-pace", serve_.bot_pace, "Scales the time that bots take")
        ->check(CLI::Range(0.0, 10.0))
        ->capture_default_str();
    it.add_option("--clock-pace", serve_.clock_pace, "Scales the time that the games' clocks allow")
        ->check(CLI::Range(0.1, 1000.0))
        ->capture_default_str();
    it.add_option("--web", serve_.web, "Serve the web client from this folder, while working on it")
        ->check(CLI::ExistingDirectory);
  }

  void add_simulate() {
    auto& it = command("simulate", "Play bots against each other and report on balance",
                       "railhead simulate totems --games 100000 --seed 1 --bots normal,random",
                       [this] { return simulate(simulate_); });
    add_game(it, simulate_.what);
    it.add_option("--games", simulate_.games, "How many games")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000}))
        ->capture_default_str();
    it.add_option("--seed", simulate_.seed, "The same seed gives the same result")->capture_default_str();
    it.add_option("--bots", simulate_.bots, "One level a seat, with commas between")
        ->required()
        ->delimiter(',')
        ->allow_extra_args(false);
    it.add_option("--threads", simulate_.threads, "How many threads (default: all cores)")->check(CLI::Range(1, 1024));

    it.add_flag("--json", simulate_.json, "Print JSON instead of a table");
    it.add_option("--report", simulate_.report, "Also write an HTML page with plots");
  }

  void add_print() {
    auto& it = command("print", "Make a game's print-and-play kit", "railhead print totems --lang en --out totems.pdf",
                       [this] { return print(print_); });
    add_game(it, print_.what);
    it.get_option("--lang")->required();
    it.add_option("--out", print_.out, "The PDF to write, or with .html a page to print from a browser")->required();
    it.add_option("--parts", print_.parts, "Only these parts, as in manual,board; an unknown name lists them")
        ->delimiter(',')
        ->allow_extra_args(false);
    it.add_option("--paper", print_.paper, "The paper's size")
        ->check(CLI::IsMember({"a4", "letter"}))
        ->capture_default_str();
    it.add_flag("--save-ink", print_.save_ink, "Leave out backgrounds and scenery");
  }

  void add_word_commands() {
    add_language(command("judge", "For each line SECRET<tab>ASSOCIATION, print ok, doubt or foul, and why",
                         R"(printf 'length\tlong\n' | railhead judge --lang en)",
                         [this] { return judge(language()); }));
    auto& guess_command =
        command("guess", "For each line CELLS<tab>ASSOCIATIONS<tab>WRONG ANSWERS, print the best answers",
                R"(printf 'д___г__\tдвижение гараж\tдолг\n' | railhead guess --lang ru)",
                [this] { return guess(language(), letters_); });
    add_language(guess_command);
    add_letters(guess_command);
    auto& clue_command =
        command("clue", "For each secret, print the driver's three turns: CELL<tab>ASSOCIATION",
                "echo garden | railhead clue --lang en", [this] { return clue(language(), letters_, file_); });
    clue_command.add_option("--deck", file_, "A word list whose topic tells which sense of each secret is meant");
    add_language(clue_command);
    add_letters(clue_command);
    auto& daily_command =
        command("daily", "Print a day's line, a route a row: SECRET, then CELL<tab>ASSOCIATION three times",
                "railhead daily --lang en --date 2027-01-04", [this] { return daily(language(), date_); });
    add_language(daily_command);
    daily_command.add_option("--date", date_, "The day, as YYYY-MM-DD")->required();
  }

  void add_file_commands() {
    auto& deck_command =
        command("deck", "Print a word list's usable words, and say what is left out",
                "railhead deck words.txt --lang en", [this] { return deck(file_, language(), parts_, letters_); });
    deck_command.add_option("file", file_, "The word list")->required();
    add_language(deck_command);
    add_letters(deck_command);
    deck_command.add_option("--sheet", parts_.sheets, "A workbook's sheet with the words, from 1; may be repeated")
        ->allow_extra_args(false);
    deck_command.add_option("--column", parts_.columns, "A column with the words, from 1; 0 for all; may be repeated")
        ->allow_extra_args(false)
        ->check(CLI::Range(0, 16384));

    command("check", "Check boards, card packs and path cards", "railhead check content/totems/frontier/board.toml",
            [this] { return check(files_); })
        .add_option("files", files_, "Content files")
        ->required();
    command("replay", "Verify a saved game and tell it move by move", "railhead replay game.json",
            [this] { return replay(file_); })
        .add_option("file", file_, "A saved game")
        ->required();
  }

  void add_store_commands() {
    auto& backup_command = command("backup", "Copy the database, even while the server runs", "railhead backup copy.db",
                                   [this] { return backup(serve_.data, file_); });
    backup_command.add_option("file", file_, "The copy to make")->required();
    backup_command.add_option("--data", serve_.data, "The data folder");

    auto& prune_command =
        command("prune", "Delete tables that no one joined, and with --keep-days whatever is that old",
                "railhead prune --keep-days 365 --dry-run", [this] { return prune(serve_, dry_run_); });
    prune_command.add_option("--data", serve_.data, "The data folder, whose server must be stopped");
    prune_command.add_option("--db", serve_.database, "A postgresql:// URL; its nodes may be running");
    prune_command
        .add_option("--keep-days", serve_.keep_days,
                    "Delete tables, with their games, and creations untouched for this many days")
        ->check(CLI::Range(0.0, 36500.0));
    prune_command.add_flag("--dry-run", dry_run_, "Only count what would be deleted");

    auto& migrate_command =
        command("migrate", "Copy a stopped server's data into an empty PostgreSQL database, and verify it",
                "railhead migrate --db postgresql://railhead@localhost/railhead",
                [this] { return migrate(serve_.data, serve_.database); });
    migrate_command.add_option("--data", serve_.data, "The data folder");
    migrate_command.add_option("--db", serve_.database, "A postgresql:// URL")->required();
  }

  CLI::App app_{"Railhead, a game-night server", "railhead"};
  std::function<int()> chosen_;
  Serve serve_;
  Simulate simulate_;
  Print print_;
  bool dry_run_ = false;
  ListParts parts_;
  std::string language_;
  std::string letters_;
  std::string date_;
  std::string file_;
  std::vector<std::string> files_;
};

}  // namespace
}  // namespace railhead::cli

int main(int argc, char** argv) {
  using namespace railhead::cli;
  railhead::platform::prepare_console();
  try {
    spdlog::set_default_logger(spdlog::stderr_color_mt("railhead"));
    spdlog::set_pattern("%Y-%m-%d %T %^%l%$: %v");
    return CommandLine().run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "railhead: %s\n", error.what());
    if (railhead::platform::console_closes_on_exit()) {
      std::fputs("Press Enter to close this window.\n", stderr);
      std::getchar();
    }
    return dynamic_cast<const BadUsage*>(&error) != nullptr ? bad_usage : bad_input;
  }
}
