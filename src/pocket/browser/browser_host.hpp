#pragma once

#include <emscripten/val.h>

#include "core/bytes.hpp"
#include "pocket/pocket.hpp"

namespace railhead {

/// The page's `host` object, which docs/pocket.md describes. There is one, and the plain functions of
/// browser_home.cpp use it too.
class BrowserHost final : public PocketHost {
 public:
  explicit BrowserHost(emscripten::val object);
  static BrowserHost& the();

  template <class Result, class... Arguments>
  Result call(const char* method, Arguments&&... arguments) const {
    return object_.call<Result>(method, std::forward<Arguments>(arguments)...);
  }

  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> keys(const std::string& prefix) override;
  void write(std::vector<Change> changes, std::function<void(bool)> done) override;
  void send(int connection, std::string_view message) override { call<void>("send", connection, std::string(message)); }
  void closed(int connection) override { call<void>("closed", connection); }
  void fetch(const std::string& file) override { call<void>("need", file); }

  /// The page's answer to `write`.
  void written(bool durable) { std::exchange(written_, nullptr)(durable); }

  /// Copies a Uint8Array into the engine's memory.
  void add_file(const std::string& name, const emscripten::val& bytes);
  /// Throws platform::NotFetched unless it has been added.
  Bytes file(const std::string& name) const;

 private:
  emscripten::val object_;
  std::function<void(bool)> written_;
  std::map<std::string, Bytes> files_;
};

}  // namespace railhead
