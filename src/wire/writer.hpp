#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace railhead::wire {

/// Writes JSON straight into a string, with no tree. The caller balances brackets; commas look after themselves.
class Writer {
 public:
  /// With room for so many bytes, so that one allocation mostly serves.
  explicit Writer(std::size_t room = 200) : text_(room, '\0') {}

  Writer& open_object() { return open('{'); }
  Writer& close_object() { return close('}'); }
  Writer& open_array() { return open('['); }
  Writer& close_array() { return close(']'); }

  /// `name` must need no escaping.
  Writer& key(std::string_view name) {
    open('"');
    put(name);
    put("\":");
    return *this;
  }
  /// For a name that may be any text.
  Writer& text_key(std::string_view name);
  Writer& string(std::string_view text);
  Writer& number(std::int64_t value);
  Writer& real(double value);
  /// Adds text that is JSON already.
  Writer& raw(std::string_view json) {
    separate();
    put(json);
    return end_value();
  }

  /// Adds a member of any type that wire/codec.hpp can write.
  template <class T>
  Writer& field(std::string_view name, const T& value);

  const std::string& text() const {
    text_.resize(written_);
    return text_;
  }
  std::string take() {
    text_.resize(std::exchange(written_, 0));
    return std::move(text_);
  }

 private:
  // The string is kept longer than what is written, so that adding to it is a copy and no call.
  void put(std::string_view more) {
    if (written_ + more.size() > text_.size()) grow(more.size());
    std::copy(more.begin(), more.end(), text_.data() + written_);
    written_ += more.size();
  }
  void put(char more) { put({&more, 1}); }
  void grow(std::size_t least);

  void separate() {
    if (std::exchange(after_value_, false)) put(',');
  }
  Writer& end_value() {
    after_value_ = true;
    return *this;
  }
  Writer& open(char bracket) {
    separate();
    put(bracket);
    return *this;
  }
  Writer& close(char bracket) {
    put(bracket);
    return end_value();
  }

  mutable std::string text_;
  std::size_t written_ = 0;
  bool after_value_ = false;
};

}  // namespace railhead::wire
