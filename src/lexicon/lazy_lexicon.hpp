#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "lexicon/lexicon.hpp"

namespace railhead {

/// A pointer to a lexicon that is opened on first use, so that a browser fetches only those that it plays with. It is
/// null for a language that has none. Copies share the lexicon, and any thread may use one.
class LazyLexicon {
 public:
  using Open = std::function<std::unique_ptr<const Lexicon>()>;

  LazyLexicon() = default;
  /// If `open` throws, so does the use that called it, and the next use tries again.
  explicit LazyLexicon(Open open) : shared_(std::make_shared<Shared>()) { shared_->open = std::move(open); }

  explicit operator bool() const { return shared_ != nullptr; }
  const Lexicon& operator*() const { return *get(); }
  const Lexicon* operator->() const { return get(); }

  const Lexicon* get() const {
    if (!shared_) return nullptr;
    const std::lock_guard lock(shared_->mutex);
    if (!shared_->lexicon) shared_->lexicon = shared_->open();
    return shared_->lexicon.get();
  }

 private:
  struct Shared {
    Open open;
    std::mutex mutex;
    std::unique_ptr<const Lexicon> lexicon;
  };
  std::shared_ptr<Shared> shared_;
};

}  // namespace railhead
