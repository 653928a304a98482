#pragma once

#include <list>
#include <variant>

#include "table/audience.hpp"
#include "table/bot_seats.hpp"
#include "table/commands.hpp"
#include "table/presence.hpp"

namespace railhead {

/// One table in memory. People, clocks and bots all come through one queue, with one commit in flight: a change is
/// made on a copy, stored, and only then shown. Other nodes may have the same table open; the journal orders them.
class Table : public std::enable_shared_from_this<Table> {
 public:
  static std::shared_ptr<Table> open(std::string code, TableState state, Services& services);
  Table(std::string code, TableState state, Services& services);

  const std::string& code() const { return code_; }
  const Room& room() const { return state_.room; }

  std::size_t journal_bytes() const { return state_.journal_bytes; }
  /// Whether a member is here, or was within `limits::code_lifetime`.
  bool is_in_use() const;
  /// It has been deleted, or has expired.
  bool is_gone() const { return life_ == Life::gone; }

  /// `tokens` are digests.
  MaybeRefusal connect(Client& client, const std::vector<std::string>& tokens);
  void disconnect(const Client& client);
  /// The client gets exactly one reply, if it is still connected.
  void submit(Client& client, std::string id, command::Command command);

  void show_reactions_on(const Client& client) { audience_.show_reactions_on(&client); }
  /// A reaction changes nothing, so it is not stored: it goes straight to the screens on this node.
  MaybeRefusal react(const Client& client, message::Reaction reaction);

  /// Says that the journal has come this far, perhaps through another node.
  void wake(std::int64_t next_position);
  /// Calls `done` once the table has looked for rows that other nodes wrote.
  void refresh(std::function<void()> done);
  /// This node runs the clocks and bots until then.
  void lease_until(Millis time);

  /// Takes no more commands, and pauses a running clock unless another node has players to run it for. The table is
  /// `settled` once all that it accepted is stored.
  void halt();
  bool settled() const { return activity_ == Activity::idle && queue_.empty(); }
  /// True when the table can leave memory without anyone noticing.
  bool can_close() const;

 private:
  /// From opening to closing.
  enum class Life : std::uint8_t {
    opening,  ///< No other node is playing it, so a clock that was left running is to be paused.
    open,
    halting,  ///< The server is stopping, and a running clock is to be paused.
    halted,
    damaged,  ///< Its journal cannot be read. It does nothing more.
    gone,     ///< It has been deleted, or has expired. Likewise.
  };

  /// What it is waiting for.
  enum class Activity : std::uint8_t {
    idle,
    storing,      ///< The job's change is on its way to the journal.
    verifying,    ///< That commit failed or conflicted, and only the journal knows what became of it.
    catching_up,  ///< It is reading other nodes' rows, with no job in hand.
  };

  /// What the table does by itself, the most urgent first.
  enum class Chore : std::uint8_t {
    probe_store,  ///< An empty entry finds out whether a failing store is cured.
    pause_for_restart,
    pause_for_fault,
    note_presence,
    time_out,
    replace_late_player,
    move_bot,
    store_clock,
  };
  struct NextChore {
    Chore chore{};
    Millis due = never;
  };

  /// A client's command.
  struct Request {
    command::Command command;
    Client* client = nullptr;         ///< Null once it has gone.
    std::vector<std::string> tokens;  ///< The client's, kept once it has gone.
    std::string id;
    std::string key;  ///< What the journal knows it by.
  };

  /// The change in hand.
  struct Job {
    std::optional<Request> request;  ///< Empty for a chore.
    std::unique_ptr<Draft> draft;
  };

  /// Starts whatever is next, until the table has to wait.
  void work();
  void begin_request(Request request);
  std::unique_ptr<Draft> new_draft();
  void store(Job job);
  void store_with_saved_game(Commit commit);
  void commit(Commit commit);
  void committed(Committed result);
  void answer(const Request& request, const MaybeRefusal& refusal, const News& news = {});

  // table_chores.cpp
  /// Brings the table's notes on people, bots and its own life up to date, for `next_chore` to read.
  void observe(Millis now);
  NextChore next_chore(Millis now) const;
  void begin_chore(Chore chore, Millis now);
  MaybeRefusal do_chore(Chore chore, Draft& draft, Millis now);
  bool must_pause_for_restart() const;
  bool is_played_elsewhere() const;

  // table_sync.cpp
  bool has_ended() const { return life_ >= Life::damaged; }
  /// `conflicted`: the store has said that the journal is not where this table thinks it is.
  void read_journal(Activity purpose, bool conflicted = false);
  void take_in(const std::vector<JournalRow>& rows);
  void settle_failed_commit(bool journal_moved);
  void end_life(Life how);

  void follow_clock();
  Audience::Scene scene() const;

  std::string code_;
  TableState state_;
  Services& services_;
  Audience audience_;
  Presence presence_;
  TableClock clock_;
  BotSeats bots_;
  std::unique_ptr<Alarm> alarm_;
  Allowance reactions_;

  Life life_ = Life::open;
  Activity activity_ = Activity::idle;
  Job job_;  ///< While storing or verifying.
  std::list<Request> queue_;
  std::optional<Millis> probe_store_at_;  ///< Set while the store is failing, when the clocks stand still.
  int failed_chores_ = 0;                 ///< In a row.
  Millis chores_wait_until_{};

  std::int64_t known_next_position_ = 0;
  std::vector<std::function<void()>> after_refresh_;
  Millis leased_until_;
};

/// How long a table waits before it tries again what has failed.
inline constexpr Millis retry_delay{1'000};

}  // namespace railhead
