// What tables need from the world. The server supplies the real things, and tests supply fakes.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "game/playable.hpp"
#include "journal/journal.hpp"
#include "table/node.hpp"

namespace railhead {

inline constexpr int protocol_version = 1;
inline constexpr Millis never = Millis::max();

/// Takes the result of something slow, or why there is none. It is called once, on the loop.
template <class T>
using Answer = std::function<void(std::variant<T, Refusal>)>;

/// Rings once at the time last set. Destroying it cancels it.
class Alarm {
 public:
  virtual ~Alarm() = default;
  virtual void set(Millis at) = 0;
};

/// The one thread on which all tables live.
class Loop {
 public:
  virtual ~Loop() = default;
  /// A steady clock.
  virtual Millis now() const = 0;
  /// The time since 1970.
  virtual Millis date() const = 0;
  virtual std::unique_ptr<Alarm> alarm(std::function<void()> ring) = 0;
};

/// A loop on the machine's own clocks.
class RealTimeLoop : public Loop {
 public:
  Millis now() const override { return read<std::chrono::steady_clock>(); }
  Millis date() const override { return read<std::chrono::system_clock>(); }

 private:
  template <class Clock>
  static Millis read() {
    return std::chrono::duration_cast<Millis>(Clock::now().time_since_epoch());
  }
};

class Workers {
 public:
  virtual ~Workers() = default;
  /// Runs `job` on another thread and then `done` on the loop. False, with neither run, when too much is waiting.
  virtual bool run(std::function<void()> job, std::function<void()> done) = 0;

  /// The same for a job with a result, which `done` gets as an optional that is empty if the job was refused or failed.
  template <class Job, class Done>
  void compute(Job job, Done done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Job&>>>();
    const auto finish = [result, take = std::move(done)] { take(std::move(*result)); };
    if (!run([result, work = std::move(job)]() mutable { result->emplace(work()); }, finish)) finish();
  }
};

/// The decks, cards and boards that people have shared.
class Creations {
 public:
  virtual ~Creations() = default;
  /// The one with that code, as people type it, if it is fit to play. `address` is the asker's.
  virtual void load(std::string_view code, const std::string& address, const Answer<Content>& answer) = 0;
};

/// One end of a connection.
class Client {
 public:
  virtual ~Client() = default;
  /// None of these calls back before it returns.
  virtual void send(std::string_view message) = 0;
  virtual void close() = 0;

  /// The same as `send`, for a message that holds `common`, a text that many clients are sent alike.
  virtual void send_with_common(std::string_view message, std::string_view /*common*/) { send(message); }
  /// The other end has asked for this. A client that is not on a network need do nothing.
  virtual void deflate_large_messages() {}
};

struct Counters {
  std::int64_t commits = 0;
  std::int64_t failed_commits = 0;
  std::int64_t refusals = 0;
  std::int64_t games_finished = 0;
};

struct Services {
  const Games& games;
  Loop& loop;
  Journal& journal;
  Workers& bots;
  Workers& archivists;  ///< For reading journals and writing saved games.
  Creations& creations;
  Chance chance;
  Node node;
  double bot_pace = 1;       ///< Scales the time that bots take over a move.
  double clock_pace = 1;     ///< Scales the time that a game's clocks allow.
  bool guard_codes = false;  ///< Whether a code alone opens only a table that is unlocked and in use.
  Retention retention;
  Counters counters;
};

}  // namespace railhead
