#include "games/brain_train/making/whole_game.hpp"

#include "game/solitaire.hpp"
#include "games/brain_train/game.hpp"
#include "games/brain_train/making/built_ins.hpp"
#include "games/brain_train/making/inspection.hpp"
#include "games/brain_train/making/print.hpp"
#include "games/brain_train/making/simulation.hpp"
#include "games/brain_train/making/solo_lines.hpp"
#include "games/brain_train/solo/requests.hpp"

namespace railhead::brain_train {
namespace {

class WholeBrainTrain final : public BrainTrain, public Inspector, public Simulator, public Printer, public Solitaire {
 public:
  WholeBrainTrain(const Resources& resources, Languages languages)
      : BrainTrain(read_built_ins(resources, languages)),
        languages_(std::move(languages)),
        solo_lines_(read_solo_lines(resources)) {}

  std::optional<Inspection> inspect(const ContentFile& file) const override {
    if (file.kind == deck_kind) return inspect_deck(file, languages_, library());
    if (file.kind == path_card_kind) return inspect_path_card(file);
    return std::nullopt;
  }

  std::unique_ptr<Simulation> simulation(const Choices& choices, std::vector<std::string> bots) const override {
    const Definition definition = library().define(choices);
    const Referee* referee = library().referee(definition.options.language);
    if (referee == nullptr) throw BadInput("there are no bots in " + definition.alphabet->name);
    return make_simulation(definition, *referee, std::move(bots));
  }

  void print(const Choices& choices, Kit& kit) const override { print_kit(library(), choices, kit); }

  std::variant<std::string, Refusal> play_alone(const json::value& request) const override {
    return answer_solo(library(), solo_lines_, wire::read<SoloRequest>(request));
  }

 private:
  Languages languages_;
  SoloLines solo_lines_;
};

}  // namespace

std::unique_ptr<const Playable> make_game(const Resources& resources) {
  return std::make_unique<WholeBrainTrain>(resources, Languages(resources));
}

}  // namespace railhead::brain_train
