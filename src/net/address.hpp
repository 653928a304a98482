#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/system.hpp"

namespace railhead {

/// Where players reach the server, as in https://example.org/games/.
struct PublicUrl {
  std::string origin;  ///< https://example.org
  std::string prefix;  ///< /games, or empty

  /// Throws BadInput.
  static PublicUrl parse(std::string_view url);
  std::string text() const { return origin + prefix + '/'; }
};

/// Whether it seems to belong to a container, a virtual machine or a tunnel, which phones cannot reach.
bool is_artificial(const platform::Adapter& adapter);
/// In the order in which phones are likely to reach them.
std::vector<platform::Adapter> likeliest_first(std::vector<platform::Adapter> adapters);

/// Whether a browser's request comes from one of our own pages. Other programs send no origin.
bool is_own_origin(std::string_view origin, std::string_view host, const std::optional<PublicUrl>& url);

}  // namespace railhead
