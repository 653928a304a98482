#include "net/reach.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace railhead {
namespace {

constexpr Millis visit_remembered = std::chrono::hours{1};
constexpr std::size_t most_visitors_counted = 100;

bool has_address(const std::vector<platform::Adapter>& adapters, const std::string& address) {
  return std::ranges::find(adapters, address, &platform::Adapter::address) != adapters.end();
}

bool names_loopback(std::string_view host_header) {
  const std::string_view name = host_header.substr(0, host_header.find(':'));
  return name == "localhost" || name == "127.0.0.1" || host_header.starts_with("[::1]");
}

}  // namespace

Reach::Reach(std::string host, int port, std::optional<PublicUrl> public_url, std::string picked, ListAdapters adapters)
    : host_(std::move(host)),
      port_(port),
      public_url_(std::move(public_url)),
      picked_(std::move(picked)),
      adapters_(std::move(adapters)) {}

PublicUrl Reach::url() const { return public_url_ ? *public_url_ : direct_url(); }

PublicUrl Reach::direct_url() const { return url_at(address_for_phones()); }

PublicUrl Reach::local_url() const { return url_at(listens_everywhere() ? "localhost" : host_); }

std::vector<platform::Adapter> Reach::choices() const {
  if (public_url_ || !listens_everywhere()) return {};
  return likeliest_first(adapters_());
}

bool Reach::pick(const std::string& address) {
  if (!has_address(choices(), address)) return false;
  if (address != address_for_phones()) last_visits_.clear();
  picked_ = address;
  return true;
}

bool Reach::is_own_machine(const std::string& sender, std::string_view host_header) const {
  if (names_loopback(host_header)) return true;
  // Behind a proxy on this machine, everyone may seem to be here.
  if (public_url_) return false;
  return sender == "127.0.0.1" || sender == "::/64" || has_address(adapters_(), sender);
}

void Reach::note_visit(const std::string& sender, std::string_view host_header, Millis now) {
  if (is_own_machine(sender, host_header)) return;
  std::erase_if(last_visits_, [now](const auto& visit) { return now - visit.second > visit_remembered; });
  if (last_visits_.size() < most_visitors_counted || last_visits_.contains(sender)) last_visits_[sender] = now;
}

int Reach::visitors(Millis now) const {
  const auto is_recent = [now](const auto& visit) { return now - visit.second <= visit_remembered; };
  return static_cast<int>(std::ranges::count_if(last_visits_, is_recent));
}

std::string Reach::address_for_phones() const {
  if (!listens_everywhere()) return host_;
  const std::vector<platform::Adapter> adapters = likeliest_first(adapters_());
  if (has_address(adapters, picked_)) return picked_;
  return adapters.empty() ? "localhost" : adapters.front().address;
}

PublicUrl Reach::url_at(const std::string& name) const {
  const bool is_ipv6 = name.find(':') != std::string::npos;
  return {is_ipv6 ? fmt::format("http://[{}]:{}", name, port_) : fmt::format("http://{}:{}", name, port_),
          public_url_ ? public_url_->prefix : ""};
}

}  // namespace railhead
