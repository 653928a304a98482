#pragma once

#include <list>
#include <memory>

#include "table/audience.hpp"
#include "table/bot_seats.hpp"
#include "table/commands.hpp"
#include "table/presence.hpp"

namespace railhead {

/// One table in memory. People, clocks and bots all come through one queue, with one commit in flight: a change is
/// made on a copy, stored, and only then shown.
class Table : public std::enable_shared_from_this<Table> {
 public:
  static std::shared_ptr<Table> open(std::string code, TableState state, Services& services);
  Table(std::string code, TableState state, Services& services);

  /// `tokens` are as the client sent them.
  MaybeRefusal connect(Client& client, const std::vector<std::string>& tokens);
  void disconnect(const Client& client);
  /// The client gets exactly one reply, if it is still connected.
  void submit(Client& client, std::string id, command::Command command);

  /// Pauses a running clock and takes no more commands. The table is `settled` once all that it accepted is stored.
  void halt();
  bool settled() const { return !current_ && queue_.empty(); }
  /// True when the table can leave memory without anyone noticing.
  bool idle() const { return damaged_ || (settled() && audience_.size() == 0 && !state_.room.anyone_here()); }

 private:
  struct Job {
    std::function<MaybeRefusal(Draft&)> change;
    Client* client = nullptr;
    std::string id;
    std::string action;  ///< Its key in the journal.
    std::string token;   ///< The digest that a join gives its connection.
  };

  void pause_running_clock();
  void pump();
  /// The table's own next job if it is due, or else when that will be.
  std::variant<Job, Millis> own_job();
  void begin(Job job);
  void committed(Committed result);
  void reload(Committed result);
  void reloaded(Committed result, const std::vector<JournalRow>& rows);
  void fail_to_store();
  void finish(const MaybeRefusal& refusal, const News& news = {});
  Audience::Scene scene() const;

  std::string code_;
  TableState state_;
  Services& services_;
  Audience audience_;
  Presence presence_;
  TableClock clock_;
  BotSeats bots_;

  std::list<Job> queue_;
  std::optional<Job> current_;
  std::optional<Draft> draft_;
  std::unique_ptr<Alarm> alarm_;
  std::optional<Millis> retry_at_;  ///< Set while the store is failing.
  bool pause_wanted_ = false;
  bool halted_ = false;
  bool damaged_ = false;
};

}  // namespace railhead
