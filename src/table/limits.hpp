// Every stated limit. Each is well above real use; docs/hosting.md lists them.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "core/play.hpp"

namespace railhead {

/// Up to `burst` at once, and then one in `each` so long.
struct Rate {
  int burst;
  Millis each;
};

namespace limits {

inline constexpr int name_letters = 20;
inline constexpr int chat_letters = 500;
inline constexpr int members = 60;
inline constexpr std::size_t id_bytes = 64;
inline constexpr std::size_t message_bytes = 16 << 10;
inline constexpr std::size_t upload_bytes = 4 << 20;
inline constexpr std::size_t locker_bytes = 2 << 20;
inline constexpr std::size_t unsent_bytes = 4 << 20;   ///< To one connection.
inline constexpr std::size_t lobby_bytes = 256 << 10;  ///< Of journal; then a checkpoint replaces it.
inline constexpr std::size_t game_bytes = 16 << 20;    ///< Of journal; then the game can only be ended.
inline constexpr std::size_t table_connections = 300;
inline constexpr std::size_t table_queue = 256;
inline constexpr std::size_t waiting_bytes = 64 << 10;  ///< Of one connection's commands, while its table is read.
// Jobs waiting in each of the queues for uploads, journals to read, simulations and kits:
inline constexpr std::size_t queued_jobs = 2'000;
inline constexpr std::size_t address_jobs = 1'000;  ///< One for each connection, so none crowds out its neighbours.
inline constexpr int connections = 30'000;
inline constexpr int address_connections = 1'000;
inline constexpr std::size_t open_tables = 20'000;
inline constexpr std::size_t bot_queue =
    open_tables * max_seats;  ///< A bot has one thought at a time, so none is turned away.
inline constexpr std::int64_t stored_bytes = std::int64_t{20} << 30;  ///< Past this, no new table is made.

/// How many bytes may be in flight, on the whole server and for one address.
struct InFlight {
  std::size_t all;
  std::size_t address;
};
inline constexpr InFlight incoming{48 << 20, 20 << 20};  ///< Uploads, until they are answered.
inline constexpr InFlight outgoing{80 << 20, 40 << 20};  ///< HTTP answers that the network has not taken yet.
inline constexpr InFlight backlog{48 << 20,
                                  24 << 20};  ///< The same for tables' messages, which replays must not starve.

inline constexpr Rate messages{200, Millis{20}};         ///< From one connection.
inline constexpr Rate reactions{5, Millis{1'500}};       ///< Likewise.
inline constexpr Rate table_reactions{60, Millis{200}};  ///< At one table: a class may all clap at once.
// From one address:
inline constexpr Rate wrong_codes{120, Millis{1'000}};
inline constexpr Rate new_tables{200, Millis{1'000}};
inline constexpr Rate replays{60, Millis{500}};
inline constexpr Rate logs{400, Millis{100}};  ///< And lists of older games.
inline constexpr Rate checks{600, Millis{5}};  ///< Of content, in the editor or on its way to a table.
inline constexpr Rate creations{200, Millis{1'000}};
inline constexpr Rate locker_saves{300, Millis{250}};
inline constexpr Rate unknown_lockers{200, Millis{10'000}};  ///< Wrong phrases, and new lockers.
inline constexpr Rate heavy_work{80, Millis{1'000}};
inline constexpr Rate stored_kib{128 << 10, Millis{2'637}};  ///< 128 MiB, and then 32 MiB a day.

// What counts against `stored_kib`, besides creations and the content that tables copy:
inline constexpr int table_kib = 32;
inline constexpr int game_kib = 16;
inline constexpr std::size_t member_bytes = 256;            ///< Of journal, for each member, whenever the room changes.
inline constexpr std::size_t usual_game_bytes = 256 << 10;  ///< Of journal. Past it, every command counts.

/// With the guard on, a code alone opens a table for this long after a member was last there.
inline constexpr Millis code_lifetime = std::chrono::hours{1};

inline constexpr std::size_t chat_lines_kept = 100;
inline constexpr std::size_t games_kept = 20;
inline constexpr std::size_t past_players_kept = 240;  ///< In those games: a class has fewer of them at hand.
inline constexpr std::size_t log_steps = 400;
inline constexpr std::size_t revoked_tokens_kept = 60;
inline constexpr std::size_t replays_asked_about = 500;
inline constexpr std::size_t action_ids_kept = 128;

}  // namespace limits

/// Holds one sender to a Rate.
class Allowance {
 public:
  bool spent(Rate rate, Millis now, int amount = 1) const {
    return whole_at_ - now > (rate.burst - amount) * rate.each;
  }
  bool whole(Millis now) const { return whole_at_ <= now; }
  bool take(Rate rate, Millis now, int amount = 1) {
    if (spent(rate, now, amount)) return false;
    whole_at_ = std::max(whole_at_, now) + amount * rate.each;
    return true;
  }

 private:
  Millis whole_at_{};
};

}  // namespace railhead
