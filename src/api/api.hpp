#pragma once

#include "api/workshop_routes.hpp"

namespace railhead {

/// The HTTP routes that every home answers, the pocket edition too: tables, replays and the workshop.
class Api {
 public:
  /// `url` gives the address that players use. It is asked each time, since a laptop's address changes.
  Api(Directory& directory, Uploads& uploads, WorkshopRoutes workshop, std::function<std::string()> url)
      : directory_(directory), uploads_(uploads), workshop_(std::move(workshop)), url_(std::move(url)) {}

  /// False if the route is not one of these. Otherwise it calls `respond` once, now or later, or throws BadInput.
  bool handle(std::string_view path, const Request& request, const Respond& respond);

 private:
  bool get(std::string_view path, const Request& request, const Respond& respond);
  bool post(std::string_view path, const Request& request, const Respond& respond);
  Response info() const;
  void replay_upload(const Request& request, const Respond& respond);
  void create_table(const Request& request, const Respond& respond);
  void send_saved_game(std::string_view rest, const Request& request, const Respond& respond);
  void play_alone(std::string_view game, const Request& request, const Respond& respond);
  void send_history(const Request& request, const Respond& respond);
  void send_known_replays(const Request& request, const Respond& respond);

  Directory& directory_;
  Uploads& uploads_;
  WorkshopRoutes workshop_;
  std::function<std::string()> url_;
};

}  // namespace railhead
