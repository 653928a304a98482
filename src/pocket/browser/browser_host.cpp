#include "pocket/browser/browser_host.hpp"

#include "platform/system.hpp"

namespace railhead {
namespace {

BrowserHost* only_host = nullptr;

}  // namespace

using emscripten::val;

BrowserHost::BrowserHost(val object) : object_(std::move(object)) { only_host = this; }

BrowserHost& BrowserHost::the() { return *only_host; }

std::optional<std::string> BrowserHost::read(const std::string& key) {
  const val found = call<val>("read", key);
  return found.isString() ? std::optional(found.as<std::string>()) : std::nullopt;
}

std::vector<std::string> BrowserHost::keys(const std::string& prefix) {
  return emscripten::vecFromJSArray<std::string>(call<val>("keys", prefix));
}

void BrowserHost::write(std::vector<Change> changes, std::function<void(bool)> done) {
  val list = val::array();
  for (const Change& change : changes) {
    val item = val::object();
    item.set("key", change.key);
    item.set("value", change.value ? val(*change.value) : val::null());
    item.set("isNew", change.is_new);
    list.call<void>("push", item);
  }
  written_ = std::move(done);
  call<void>("write", list);
}

void BrowserHost::add_file(const std::string& name, const val& bytes) {
  // Lexicons are read in place, so the copy is aligned for any number.
  const auto size = bytes["length"].as<std::size_t>();
  const auto words = std::make_shared<std::vector<std::uint64_t>>(size / sizeof(std::uint64_t) + 1);
  auto* start = reinterpret_cast<std::uint8_t*>(words->data());
  val(emscripten::typed_memory_view(size, start)).call<void>("set", bytes);
  files_[name] = {{reinterpret_cast<const char*>(start), size}, words};
}

Bytes BrowserHost::file(const std::string& name) const {
  if (!files_.contains(name)) throw platform::NotFetched(name);
  return files_.at(name);
}

}  // namespace railhead
