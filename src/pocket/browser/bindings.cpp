// The class that the page's worker sees. docs/pocket.md describes it.
#include <emscripten/bind.h>

#include <limits>

#include "games/brain_train/game.hpp"
#include "games/brain_train/making/bot_lines.hpp"
#include "games/registry.hpp"
#include "platform/live_chance.hpp"
#include "pocket/browser/browser_host.hpp"
#include "text/utf8.hpp"
#include "workshop/press.hpp"
#include "workshop/simulator.hpp"

namespace railhead {
namespace {

class PocketForPage {
 public:
  explicit PocketForPage(emscripten::val host) : host_(std::move(host)) {}

  void open(int connection) { pocket_.open(connection); }
  void receive(int connection, const std::string& message) { pocket_.receive(connection, message); }
  void close(int connection) { pocket_.close(connection); }
  void written(bool durable) { host_.written(durable); }

  void request(int call, std::string method, std::string target, std::string authorization, std::string body) {
    const Request asked{.method = std::move(method),
                        .target = std::move(target),
                        .authorization = std::move(authorization),
                        .body = std::move(body)};
    pocket_.request(asked, [this, call](const Response& response) {
      host_.call<void>("respond", call, response.status, std::string(response.type), response.body);
    });
  }

  void loaded(const std::string& name, const emscripten::val& bytes) {
    if (!bytes.isNull()) host_.add_file(name, bytes);
    pocket_.loop().fetched(name, !bytes.isNull());
  }

  double work() {
    const Millis wait = pocket_.loop().work();
    return wait == never ? std::numeric_limits<double>::infinity() : static_cast<double>(wait.count());
  }

  // The commands of the same names, to compare with the native program.

  std::string simulate(const std::string& id, const std::string& language, const std::string& levels, int games,
                       unsigned seed) const {
    const Playable* game = find_game(games_, id);
    if (game == nullptr) throw BadInput("no such game");
    RawJson options = game->info().options;
    change_options(*game, options, language_option(*game, {language}));
    const std::vector<std::string_view> bots = split(levels, ',');
    const auto simulation = offer<Simulator>(*game).simulation({options.parsed(), static_cast<int>(bots.size())},
                                                               {bots.begin(), bots.end()});
    return findings_as_json(railhead::simulate(*simulation, {games, seed}));
  }

  std::string guess(const std::string& language, const std::string& line) const {
    return brain_train::guess_line(referee({language}), split(line, '\t'));
  }

  std::string clue(const std::string& language, const std::string& line) {
    return brain_train::clue_line(referee({language}), split(line, '\t'), clue_chance_);
  }

 private:
  const brain_train::Referee& referee(const Language& language) const {
    const auto& game = dynamic_cast<const brain_train::BrainTrain&>(*find_game(games_, "brain-train"));
    const brain_train::Referee* found = game.library().referee(language);
    if (found == nullptr) throw BadInput("there are no bots in that language");
    return *found;
  }

  BrowserHost host_;
  Resources resources_{"/share/content", "/share/lexicon", "/share/print"};
  Games games_ = all_games(resources_);
  Pocket pocket_{host_, games_, resources_, live_chance()};
  Chance clue_chance_ = Chance::seeded(0);
};

}  // namespace

EMSCRIPTEN_BINDINGS(pocket) {
  emscripten::class_<PocketForPage>("Pocket")
      .constructor<emscripten::val>()
      .function("open", &PocketForPage::open)
      .function("receive", &PocketForPage::receive)
      .function("close", &PocketForPage::close)
      .function("request", &PocketForPage::request)
      .function("written", &PocketForPage::written)
      .function("loaded", &PocketForPage::loaded)
      .function("work", &PocketForPage::work)
      .function("simulate", &PocketForPage::simulate)
      .function("guess", &PocketForPage::guess)
      .function("clue", &PocketForPage::clue);
}

}  // namespace railhead
