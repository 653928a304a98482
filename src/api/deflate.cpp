#include "api/deflate.hpp"

#include <zlib.h>

#include <new>

#include "core/platform.hpp"

namespace railhead {
namespace {

constexpr std::size_t common_texts_kept = 16;
/// A shorter common text is quicker to deflate again than to keep.
constexpr std::size_t worth_keeping = 4 << 10;
/// Past this size the quickest method is used, so that no text holds up its thread for long.
constexpr std::size_t deflated_with_care = 256 << 10;

// zlib's way of asking for each format.
constexpr int raw_format = -MAX_WBITS;
constexpr int gzip_format = MAX_WBITS + 16;

/// `ending` is Z_FINISH to end the stream, or Z_SYNC_FLUSH to stop at a whole byte, where other blocks may follow.
std::string run_deflate(std::string_view text, int format, int ending) {
  constexpr int memory_level = 8;
  constexpr std::size_t room_for_flush = 16;
  const int level = text.size() > deflated_with_care ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
  z_stream stream{};
  if (deflateInit2(&stream, level, Z_DEFLATED, format, memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();

  std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())) + room_for_flush, '\0');
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(text.data()));
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  deflate(&stream, ending);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  bytes.shrink_to_fit();
  return bytes;
}

}  // namespace

std::string gzipped(std::string_view text) { return run_deflate(text, gzip_format, Z_FINISH); }

// Blocks that were deflated apart refer to nothing before them, so in a row they are one stream.
std::string Deflater::deflated(std::string_view message, std::string_view common) {
  const std::size_t at = common.size() < worth_keeping ? std::string_view::npos : message.find(common);
  if (at == std::string_view::npos) return run_deflate(message, raw_format, Z_FINISH);

  std::string stream = run_deflate(message.substr(0, at), raw_format, Z_SYNC_FLUSH);
  stream += blocks_of(common);
  stream += run_deflate(message.substr(at + common.size()), raw_format, Z_FINISH);
  return stream;
}

const std::string& Deflater::blocks_of(std::string_view common) {
  std::string wanted = digest(common);
  for (const auto& [hash, blocks] : recent_) {
    if (hash == wanted) return blocks;
  }
  if (recent_.size() == common_texts_kept) recent_.pop_front();
  return recent_.emplace_back(std::move(wanted), run_deflate(common, raw_format, Z_SYNC_FLUSH)).second;
}

}  // namespace railhead
