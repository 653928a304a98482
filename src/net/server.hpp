#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "content/files.hpp"
#include "game/playable.hpp"
#include "journal/store.hpp"
#include "net/address.hpp"

namespace railhead {

struct ServerSettings {
  std::string host = "0.0.0.0";
  int port = 8080;
  std::optional<PublicUrl> public_url;
  std::string trusted_proxy;
  std::string_view web_pack;
  std::filesystem::path web_folder;
  double bot_pace = 1;
  double clock_pace = 1;
  bool guard_codes = false;
  Retention retention;
  Resources resources;
  int spare_ports = 0;  ///< How many of the next ports to try if `port` cannot be had.
};

struct Listening {
  PublicUrl url;     ///< For players.
  PublicUrl direct;  ///< The same, unless there is a proxy between.
  std::string recovery_key;
  std::string host_page;  ///< The URL of the host's page, with the key, for a browser on this machine.
};

/// Serves until SIGINT or SIGTERM, then stores what it has accepted and returns. Throws BadInput, saying what to do,
/// if it cannot listen.
void run_server(const ServerSettings& settings, const Games& games, Store& store,
                const std::function<void(const Listening&)>& announce);

}  // namespace railhead
