#include "games/totems/library.hpp"

#include "games/totems/drawing.hpp"
#include "games/totems/rules/soundness.hpp"
#include "games/totems/wire.hpp"

namespace railhead::totems {
namespace {

/// A board is opened on a worker when it is chosen, and kept so that the game finds it ready.
constexpr std::size_t unused_editions_kept = 8;

}  // namespace

Edition::Edition(Board board, const Gallery& gallery)
    : course_(std::move(board)),
      stored_{wire::to_json(course_.board())},
      svg_(Drawing(course_.board()).document(gallery)) {}

const Outlook& Edition::outlook(bool one_die_home) const {
  const std::size_t which = one_die_home ? 1 : 0;
  std::call_once(worked_out_[which], [&] { outlooks_[which].emplace(course_, one_die_home); });
  return *outlooks_[which];
}

Definition define_on(const SharedEdition& edition, Options options, int seats) {
  return {seats, std::move(options), {edition, &edition->course()}};
}

Library::Library(BuiltIns built_ins) : gallery_(std::move(built_ins.gallery)), themes_(std::move(built_ins.themes)) {
  for (auto& [id, board] : built_ins.boards)
    built_in_[id] = std::make_shared<const Edition>(std::move(board), gallery_);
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
  check_safe(board);
  auto edition = std::make_shared<const Edition>(std::move(board), gallery_);

  const std::lock_guard lock(mutex_);
  std::size_t unused = 0;
  for (auto old = opened_.begin(); old != opened_.end();) {
    const bool in_use = old->use_count() > 1;
    if (!in_use) ++unused;
    old = in_use || unused <= unused_editions_kept ? std::next(old) : opened_.erase(old);
  }
  return opened_.emplace_front(std::move(edition));
}

}  // namespace railhead::totems
