#pragma once

#include <map>
#include <string>
#include <vector>

#include "table/messages.hpp"

namespace railhead {

/// The connections at a table, the tokens that they hold, and what each has been told.
class Audience {
 public:
  /// All that a message is made from.
  struct Scene {
    const std::string& code;
    const TableState& state;
    const Games& games;
    std::optional<ClockView> clock;
  };

  std::size_t size() const { return viewers_.size(); }
  bool holds(const Member& member) const;
  bool includes(const Client* client) const;
  /// Each member who shares a connection with another, and the first member on it.
  std::map<MemberId, MemberId> shared_devices() const;
  const std::vector<std::string>& tokens_of(const Client* client) const;
  std::vector<MemberId> members_of(const Client* client) const;

  /// `tokens` are digests. The new connection takes them from any other, and is sent everything.
  void admit(Client& client, const std::vector<std::string>& tokens, const Scene& scene);
  void grant(const Client* client, const std::string& token, const Room& room);
  /// Takes the member from whichever connection holds them, for a newer one.
  void release(const Member& member);
  void drop(const Client* client);

  /// Tells each connection what changed for it, and nothing if nothing did: no one can count secret events.
  void publish(const Scene& scene, const News& news);
  void resync(const Scene& scene);
  void dismiss_all(const Refusal& why);

  void show_reactions_on(const Client* client);
  bool anyone_shows_reactions() const;
  void show(const message::Reacted& reaction);

 private:
  struct Viewer {
    Client* client = nullptr;
    std::vector<std::string> tokens;  ///< One that another connection has taken is left empty.
    std::vector<message::Holding> holdings;
    bool tokens_changed = true;
    bool shows_reactions = false;
    std::optional<std::size_t> views_sent;  ///< A hash of them; empty until the first sync.
  };
  struct Shared;

  static void take_token(Viewer& viewer, const std::string& token, const Member* member);
  /// Tells the connection of each member that it has lost, and says whether its holdings changed.
  static bool update_holdings(Viewer& viewer, const Room& room);
  static void send_update(Viewer& viewer, const Scene& scene, const Shared& shared, const News& news);
  static void send_sync(Viewer& viewer, const Scene& scene);
  void turn_away_the_removed(const Room& room);

  std::vector<Viewer> viewers_;
  std::optional<Paused> pause_sent_;
};

/// Whether a connection with these token digests is a removed person's, and no member's.
bool is_unwelcome(const Room& room, std::span<const std::string> tokens);

}  // namespace railhead
