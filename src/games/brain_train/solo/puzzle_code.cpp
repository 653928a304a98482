#include "games/brain_train/solo/puzzle_code.hpp"

#include "text/utf8.hpp"

namespace railhead::brain_train {
namespace {

constexpr char puzzle_format = 1;
constexpr std::size_t puzzle_head_bytes = 5;
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// FNV-1a.
std::uint32_t checksum_of(std::string_view text) {
  std::uint32_t sum = 2'166'136'261U;
  for (const char byte : text) sum = (sum ^ static_cast<unsigned char>(byte)) * 16'777'619U;
  return sum;
}

/// Masking twice gives the text back.
std::string masked(std::string text, std::uint32_t stream) {
  for (char& byte : text) {
    stream = stream * 1'664'525U + 1'013'904'223U;
    byte = static_cast<char>(static_cast<unsigned char>(byte) ^ (stream >> 24U));
  }
  return text;
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  std::uint32_t held = 0;
  unsigned bits = 0;
  for (const char byte : bytes) {
    held = (held << 8U) | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += base64_digits[(held >> (bits - 6)) & 63U];
  }
  if (bits > 0) text += base64_digits[(held << (6 - bits)) & 63U];
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t held = 0;
  unsigned bits = 0;
  for (const char digit : text) {
    const std::size_t value = base64_digits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    held = (held << 6U) | static_cast<std::uint32_t>(value);
    for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>((held >> (bits - 8)) & 255U);
  }
  return bytes;
}

}  // namespace

std::string puzzle_code(const PuzzleToSend& puzzle) {
  const std::string text = puzzle.language.code + " " + as_row(puzzle.script);
  const std::uint32_t sum = checksum_of(text);
  std::string head(1, puzzle_format);
  for (const unsigned shift : {24U, 16U, 8U, 0U}) head += static_cast<char>((sum >> shift) & 255U);
  return to_base64(head + masked(text, sum));
}

std::optional<PuzzleToSend> puzzle_in(std::string_view code) {
  const auto bytes = from_base64(code);
  if (!bytes || bytes->size() <= puzzle_head_bytes || bytes->front() != puzzle_format) return std::nullopt;
  std::uint32_t sum = 0;
  for (const char byte : bytes->substr(1, puzzle_head_bytes - 1)) sum = (sum << 8U) | static_cast<unsigned char>(byte);
  const std::string text = masked(bytes->substr(puzzle_head_bytes), sum);
  if (checksum_of(text) != sum || !is_utf8(text)) return std::nullopt;

  const std::vector<std::string_view> fields = split(text, ' ');
  if (fields.empty()) return std::nullopt;
  auto script = script_in(std::span(fields).subspan(1));
  if (!script || script->idea) return std::nullopt;
  return PuzzleToSend{Language{std::string(fields.front())}, std::move(*script)};
}

}  // namespace railhead::brain_train
