#pragma once

#include <list>
#include <mutex>

#include "games/totems/bots/outlook.hpp"
#include "games/totems/gallery.hpp"
#include "games/totems/theme_choice.hpp"
#include "wire/common.hpp"

namespace railhead::totems {

/// A sound board with all that tables need of it. Every table that plays on it shares one.
class Edition {
 public:
  Edition(Board board, const Gallery& gallery);

  const Course& course() const { return course_; }
  const RawJson& stored() const { return stored_; }
  const std::string& svg() const { return svg_; }
  /// Slow the first time, so leave it to the bots' thread.
  const Outlook& outlook(bool one_die_home) const;

 private:
  Course course_;
  RawJson stored_;
  std::string svg_;
  mutable std::array<std::once_flag, 2> worked_out_;
  mutable std::array<std::optional<Outlook>, 2> outlooks_;
};

using SharedEdition = std::shared_ptr<const Edition>;

/// A definition that keeps its edition alive.
Definition define_on(const SharedEdition& edition, Options options, int seats);

/// The built-in content, which the game's home reads from wherever it keeps it.
struct BuiltIns {
  Gallery gallery;
  std::map<std::string, Board> boards;        ///< Sound ones, by id.
  std::map<std::string, ThemeChoice> themes;  ///< By id.
};

/// The pictures, the built-in boards and themes, and users' boards while they are in use.
class Library {
 public:
  explicit Library(BuiltIns built_ins);

  const Gallery& gallery() const { return gallery_; }
  const std::map<std::string, SharedEdition>& built_in() const { return built_in_; }
  const std::map<std::string, ThemeChoice>& themes() const { return themes_; }
  /// The edition of a stored board. Throws BadInput if it is malformed or unsound.
  SharedEdition open(const std::string& stored) const;

 private:
  Gallery gallery_;
  std::map<std::string, SharedEdition> built_in_;
  std::map<std::string, ThemeChoice> themes_;
  mutable std::mutex mutex_;
  mutable std::list<SharedEdition> opened_;  ///< The latest first.
};

}  // namespace railhead::totems
