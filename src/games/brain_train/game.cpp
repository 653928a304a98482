#include "games/brain_train/game.hpp"

#include <fmt/format.h>

#include "games/brain_train/library.hpp"
#include "games/brain_train/match.hpp"
#include "games/brain_train/path_card.hpp"
#include "games/brain_train/simulation.hpp"
#include "games/brain_train/wire.hpp"

namespace railhead::brain_train {
namespace {

bool can_seat(Mode mode, int seats) {
  if (mode == Mode::competitive) return seats == 4 || seats == 6 || seats == 8;
  return seats >= fewest_players && seats <= most_players;
}

/// A definition may come from a file.
void check_definition(const Definition& definition) {
  check_ranges(definition.options);
  if (!can_seat(definition.options.mode, definition.seats)) throw BadInput("seats: not a number that can play");
  if (std::ssize(definition.deck) <= definition.seats) throw BadInput("deck: too few words");
  for (const Word& word : definition.deck) {
    if (std::ssize(word) < shortest_word || std::ssize(word) > longest_word)
      throw BadInput("deck: a word has 4 to 7 letters");
  }
  for (const Card card : definition.discards) {
    if (index(card) >= definition.deck.size()) throw BadInput("discards: no such card");
  }
  if (definition.routes() == 0 || std::ssize(definition.known_initials) != definition.routes())
    throw BadInput("path: stations are missing");
  for (const Station& station : definition.path.stations) {
    if (const auto fault = fault_in(station, definition.options.mode)) throw BadInput("path: " + *fault);
  }
}

class BrainTrain final : public Game {
 public:
  explicit BrainTrain(const Resources& resources) : library_(resources) {}

  const GameInfo& info() const override { return info_; }

  void check_options(const json::value& options) const override { check_ranges(wire::read<Options>(options)); }

  MaybeRefusal check_seats(const json::value& options, int seats) const override {
    if (!can_seat(wire::read<Options>(options).mode, seats)) return refuse("team_sizes");
    return allowed;
  }

  RawJson preview(const json::value& options, int seats) const override {
    const PathCard& path = library_.path_for(wire::read<Options>(options), seats);
    return {wire::Writer().open_object().field("path", path).close_object().take()};
  }

  RawJson define(const json::value& chosen, int seats, const RawJson& memory) const override {
    const auto options = wire::read<Options>(chosen);
    return {wire::to_json(library_.define(options, seats, library_.path_for(options, seats), words_seen(memory)))};
  }

  std::unique_ptr<Match> open(const json::value& stored) const override {
    auto definition = std::make_shared<const Definition>(wire::read<Definition>(stored));
    check_definition(*definition);
    return make_match(definition, library_.referee(definition->options.language));
  }

  std::unique_ptr<Simulation> simulation(const SimulationPlan& plan) const override {
    auto options = wire::read<Options>(plan.options.parsed());
    const auto seats = static_cast<int>(plan.bots.size());
    const PathCardFile path = plan.content.empty() ? PathCardFile{options.mode, library_.path_for(options, seats)}
                                                   : read_path_card(plan.content);
    options.mode = path.mode;
    if (!can_seat(options.mode, seats)) throw BadInput("a competitive path card needs 4, 6 or 8 bots");
    return make_simulation(library_.define(options, seats, path.card), library_.referee(options.language), plan.bots);
  }

  std::optional<std::string> check(std::string_view kind, const std::filesystem::path& file) const override {
    if (kind != path_card_kind) return std::nullopt;
    const PathCardFile path = read_path_card(file);
    return fmt::format("a {} path card of {} stations", wire::name_of(path.mode), path.card.stations.size());
  }

 private:
  Library library_;
  GameInfo info_{"brain-train", fewest_players, most_players, {"easy", "normal", "strong"}, {wire::to_json(Options{})}};
};

}  // namespace

std::unique_ptr<const Game> make_game(const Resources& resources) { return std::make_unique<BrainTrain>(resources); }

}  // namespace railhead::brain_train
