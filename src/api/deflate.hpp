// Makes large messages and answers small, for slow links.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <utility>

namespace railhead {

/// The text as an HTTP body with `Content-Encoding: gzip`. It may run on any thread.
std::string gzipped(std::string_view text);

/// Deflates the messages of all connections, so that none of them holds a compressor.
class Deflater {
 public:
  /// The message as a raw deflate stream (RFC 1951). If `common` occurs in it and came in a recent message too, that
  /// part is not deflated again.
  std::string deflated(std::string_view message, std::string_view common);

 private:
  const std::string& blocks_of(std::string_view common);

  /// The digest of each text and its deflate blocks, the oldest first.
  std::deque<std::pair<std::string, std::string>> recent_;
};

}  // namespace railhead
