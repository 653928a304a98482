#include "net/address.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "core/refusal.hpp"

namespace railhead {
namespace {

/// Home networks before offices, and either before what is artificial.
int rank_of(const platform::Adapter& adapter) {
  const std::string& address = adapter.address;
  if (address.starts_with("169.254.")) return 0;
  if (is_artificial(adapter)) return 1;
  return address.starts_with("192.168.") ? 4 : address.starts_with("10.") || address.starts_with("172.") ? 3 : 2;
}

}  // namespace

PublicUrl PublicUrl::parse(std::string_view url) {
  const std::size_t host = url.starts_with("https://") ? 8 : url.starts_with("http://") ? 7 : 0;
  const std::size_t path = std::min(url.find('/', host), url.size());
  if (host == 0 || path == host || url.find_first_of("?#@\"'; \t\r\n") != std::string_view::npos) {
    throw BadInput("--public-url must look like https://example.org or http://example.org:8080/games/");
  }
  PublicUrl parsed{std::string(url.substr(0, path)), std::string(url.substr(path))};
  std::ranges::transform(parsed.origin, parsed.origin.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (parsed.origin.ends_with(host == 8 ? ":443" : ":80")) parsed.origin.erase(parsed.origin.rfind(':'));
  while (parsed.prefix.ends_with('/')) parsed.prefix.pop_back();
  return parsed;
}

bool is_artificial(const platform::Adapter& adapter) {
  if (adapter.is_virtual) return true;
  std::string name = adapter.name;
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  for (const std::string_view start : {"docker", "br-", "veth", "virbr", "lxc", "tun", "utun", "tap", "wg", "zt"}) {
    if (name.starts_with(start)) return true;
  }
  for (const std::string_view part : {"vboxnet", "virtualbox", "vmnet", "vmware", "hyper-v", "vpn", "wireguard",
                                      "tailscale", "zerotier", "hamachi"}) {
    if (name.find(part) != std::string::npos) return true;
  }
  // VirtualBox's own network, whose adapter Windows may name like any other.
  return adapter.address == "192.168.56.1";
}

std::vector<platform::Adapter> likeliest_first(std::vector<platform::Adapter> adapters) {
  std::ranges::stable_sort(adapters, std::ranges::greater{}, rank_of);
  return adapters;
}

bool is_own_origin(std::string_view origin, std::string_view host, const std::optional<PublicUrl>& url) {
  if (origin.empty() || (url && origin == url->origin)) return true;
  const std::size_t scheme = origin.find("://");
  return scheme != std::string_view::npos && origin.substr(scheme + 3) == host;
}

}  // namespace railhead
