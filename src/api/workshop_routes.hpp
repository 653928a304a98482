#pragma once

#include "api/request.hpp"
#include "content/files.hpp"
#include "table/directory.hpp"
#include "workshop/uploads.hpp"

namespace railhead {

/// The routes of docs/protocol-workshop.md. Each may throw BadInput before it has responded.
class WorkshopRoutes {
 public:
  /// Simulating and printing go to `heavy`, one of each at a time, so that they hold up neither bots nor the editor's
  /// checks.
  WorkshopRoutes(Directory& directory, Uploads& uploads, Workers& heavy, Resources resources)
      : directory_(directory),
        services_(directory.services()),
        uploads_(uploads),
        heavy_(heavy),
        resources_(std::move(resources)) {}

  void check(const Request& request, const Respond& respond);
  void simulate(const Request& request, const Respond& respond);
  void print(std::string_view game, const Request& request, const Respond& respond);

  Response place_in_queue(const Request& request) const;

  /// With no code, it is a new creation.
  void save(std::string_view code, const Request& request, const Respond& respond);
  void fetch(std::string_view code, const Request& request, const Respond& respond);
  void remove(std::string_view code, const Request& request, const Respond& respond);

  using WithContent = std::function<void(const std::vector<Content>&)>;
  /// Loads the creations with these codes for `next`, in order, or else responds with why it cannot.
  void with_content(std::vector<std::string> codes, const std::string& address, const Respond& respond,
                    WithContent next);

 private:
  struct Gathering;

  void gather(const std::shared_ptr<Gathering>& gathering);
  void add(Creation creation, const Respond& respond);
  /// Runs a change that is false unless the creation is the sender's.
  void change(const std::string& code, std::function<bool(Store&)> attempt, const Respond& respond);
  void work_heavily(std::function<Response()> job, const FairQueue::Turn& turn, const Respond& respond);

  Directory& directory_;
  Services& services_;
  Uploads& uploads_;
  Workers& heavy_;
  Resources resources_;
  FairQueue simulations_;
  FairQueue kits_;
};

}  // namespace railhead
