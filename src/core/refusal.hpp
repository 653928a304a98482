#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace railhead {

/// Why something was not allowed: a code and its values, for the client to word in the player's language.
struct Refusal {
  using Value = std::variant<int, std::string>;

  std::string_view code;
  std::vector<std::pair<std::string_view, Value>> values;

  Refusal with(std::string_view name, Value value) && {
    values.emplace_back(name, std::move(value));
    return std::move(*this);
  }
};

/// `code` is a literal, so that a test can find every code and check that the client words it.
inline Refusal refuse(const char* code) { return {code, {}}; }

inline Refusal bad_message(std::string detail) { return refuse("bad_message").with("detail", std::move(detail)); }

/// Empty when the thing was allowed.
using MaybeRefusal = std::optional<Refusal>;
inline constexpr std::nullopt_t allowed = std::nullopt;

/// Codes with sentences, in which `{name}` stands for a value.
using Wording = std::initializer_list<std::pair<std::string_view, std::string_view>>;
/// For the command line, which has no client to word a refusal.
std::string word_refusal(const Refusal& refusal, Wording wording);

/// What is wrong with a file, for a client to word.
enum class Flaw : std::uint8_t {
  syntax,
  missing,
  wrong_value,
  unknown_key,
  newer_format,
  too_large,
  wrong_file_type,
  not_text,
  damaged,
};

/// A file or message that cannot be read. The text names the cause and, where there is one, the place.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(const std::string& text, Flaw flaw = Flaw::wrong_value, int line = 0, std::string key = "")
      : std::runtime_error(text), flaw_(flaw), line_(line), key_(std::move(key)) {}

  Flaw flaw() const { return flaw_; }
  /// From 1, or 0 if the cause is on no one line.
  int line() const { return line_; }
  /// The key concerned, or empty.
  const std::string& key() const { return key_; }

 private:
  Flaw flaw_;
  int line_;
  std::string key_;
};

}  // namespace railhead
