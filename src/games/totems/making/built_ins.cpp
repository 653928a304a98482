#include "games/totems/making/built_ins.hpp"

#include "games/totems/making/board_file.hpp"

namespace railhead::totems {

BuiltIns read_built_ins(const Resources& resources) {
  BuiltIns built_ins;
  for (const auto& file : std::filesystem::directory_iterator(resources.content / "totems/art")) {
    if (file.path().extension() == ".svg") built_ins.gallery.add(file.path().stem().string(), read_text(file.path()));
  }
  for (const auto& folder : std::filesystem::directory_iterator(resources.content / "totems")) {
    const std::filesystem::path path = folder.path() / "board.toml";
    if (!exists(path)) continue;
    BoardFile file = read_board(Toml::open(content_file_at(path), board_kind), built_ins.gallery);
    if (!file.faults.empty()) throw BadInput(file.faults.front().text);
    built_ins.boards[folder.path().filename().string()] = std::move(file.board);
  }
  for (const auto& file : std::filesystem::directory_iterator(resources.content / "totems/themes")) {
    if (file.path().extension() != ".toml") continue;
    built_ins.themes[file.path().stem().string()] =
        read_theme_choice(Toml::open(content_file_at(file.path()), theme_choice_kind), built_ins.gallery);
  }
  return built_ins;
}

}  // namespace railhead::totems
