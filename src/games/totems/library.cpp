#include "games/totems/library.hpp"

#include "games/totems/board_file.hpp"
#include "games/totems/drawing.hpp"
#include "games/totems/rules/soundness.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

/// A board is opened on a worker when it is chosen, and kept so that the game finds it ready.
constexpr std::size_t unused_editions_kept = 8;

}  // namespace

Edition::Edition(Board board, const Gallery& gallery)
    : course_(std::move(board)), stored_{wire::to_json(course_.board())} {
  const Board& own = course_.board();
  wire::Writer out;
  out.field("name", own.name).field("svg", Drawing(own).document(gallery));
  out.field("width", own.width).field("height", own.height).field("corners", own.corners);
  out.field("spaces", own.spaces).field("turntables", own.turntables).field("theme", own.theme);
  shown_ = out.field("chance", own.chance).take();
  shown_.shrink_to_fit();
  stored_.text.shrink_to_fit();
}

const Outlook& Edition::outlook(bool one_die_home) const {
  const std::size_t which = one_die_home ? 1 : 0;
  std::call_once(worked_out_[which], [&] { outlooks_[which].emplace(course_, one_die_home); });
  return *outlooks_[which];
}

Definition define_on(const SharedEdition& edition, Options options, int seats) {
  return {seats, std::move(options), {edition, &edition->course()}};
}

Library::Library(const Resources& resources) : gallery_(resources.content / "totems/art") {
  for (const auto& folder : std::filesystem::directory_iterator(resources.content / "totems")) {
    const std::filesystem::path path = folder.path() / "board.toml";
    if (!exists(path)) continue;
    BoardFile file = read_board(Toml::open(ContentFile::at(path), board_kind), gallery_);
    if (!file.faults.empty()) throw BadInput(file.faults.front().text);
    built_in_[folder.path().filename().string()] = std::make_shared<const Edition>(std::move(file.board), gallery_);
  }
}

SharedEdition Library::open(const std::string& stored) const {
  const auto same = [&](const SharedEdition& edition) { return edition->stored().text == stored; };
  for (const auto& [id, edition] : built_in_) {
    if (same(edition)) return edition;
  }
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = std::ranges::find_if(opened_, same); known != opened_.end()) return *known;
  }

  auto board = wire::read<Board>(wire::parse(stored));
  check_ranges(board);
  if (!faults_of(board).empty()) throw BadInput("the board is not sound");
  auto edition = std::make_shared<const Edition>(std::move(board), gallery_);

  const std::lock_guard lock(mutex_);
  std::size_t unused = 0;
  opened_.remove_if([&](const SharedEdition& old) { return old.use_count() == 1 && ++unused > unused_editions_kept; });
  return opened_.emplace_front(std::move(edition));
}

}  // namespace railhead::totems
