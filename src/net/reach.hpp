#pragma once

#include <functional>
#include <map>

#include "core/play.hpp"
#include "net/address.hpp"

namespace railhead {

/// How other devices reach this server, and whether any has.
class Reach {
 public:
  using ListAdapters = std::function<std::vector<platform::Adapter>()>;

  /// `host` and `port` are what the server listens on. `picked` is an earlier `pick`, or empty. The adapters are
  /// listed afresh each time, since a laptop's addresses change.
  Reach(std::string host, int port, std::optional<PublicUrl> public_url, std::string picked, ListAdapters adapters);

  /// For players: the public URL if there is one, and otherwise `direct_url`.
  PublicUrl url() const;
  /// At the picked address while the machine has it, or else at the likeliest.
  PublicUrl direct_url() const;
  /// For a browser on this machine.
  PublicUrl local_url() const;
  bool has_public_url() const { return public_url_.has_value(); }

  /// The likeliest first. There are none if the server was given a public URL or one address to listen on.
  std::vector<platform::Adapter> choices() const;
  /// False unless the address is one of the choices.
  bool pick(const std::string& address);

  /// By the sender's address and its Host header. The header tells where a container or a virtual machine hides the
  /// address.
  bool is_own_machine(const std::string& sender, std::string_view host_header) const;
  void note_visit(const std::string& sender, std::string_view host_header, Millis now);
  /// How many other devices have come within the last hour, and since the address was last changed.
  int visitors(Millis now) const;

 private:
  bool listens_everywhere() const { return host_ == "0.0.0.0" || host_ == "::"; }
  std::string address_for_phones() const;
  PublicUrl url_at(const std::string& name) const;

  std::string host_;
  int port_;
  std::optional<PublicUrl> public_url_;
  std::string picked_;
  ListAdapters adapters_;
  std::map<std::string, Millis> last_visits_;
};

}  // namespace railhead
