#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace railhead {

/// Where players reach the server, as in https://example.org/games/.
struct PublicUrl {
  std::string origin;  ///< https://example.org
  std::string prefix;  ///< /games, or empty

  /// Throws BadInput.
  static PublicUrl parse(std::string_view url);
  std::string text() const { return origin + prefix + '/'; }
};

/// The URL of a server listening on `host`. For "any address" that is this machine's on its home network, or
/// localhost if it has none.
PublicUrl url_for_phones(const std::string& host, int port);

/// Whether a browser's request comes from one of our own pages. Other programs send no origin.
bool is_own_origin(std::string_view origin, std::string_view host, const std::optional<PublicUrl>& url);

}  // namespace railhead
