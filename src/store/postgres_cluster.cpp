#include "store/postgres_cluster.hpp"

#include <charconv>
#include <thread>

namespace railhead {
namespace {

using postgres::Row;

constexpr int listener_patience_ms = 200;

std::string array_of(std::span<const std::string> items) {
  postgres::Array array;
  for (const std::string& item : items) array.add(item);
  return array.text();
}

/// A payload is the next position, a space and the table's code.
std::vector<Head> heads_in(const std::vector<std::string>& payloads) {
  std::vector<Head> heads;
  for (const std::string& payload : payloads) {
    Head& head = heads.emplace_back(Head{payload.substr(payload.find(' ') + 1)});
    std::from_chars(payload.data(), payload.data() + payload.size(), head.next_position);
  }
  return heads;
}

}  // namespace

std::vector<std::string> PostgresCluster::renew(const std::string& node) {
  std::vector<std::string> alive;
  for (const Row& row : database_.query(R"(
      WITH renewed AS (
        INSERT INTO nodes VALUES ($1, now() + $2 * interval '1 millisecond')
        ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at
      ), forgotten AS (
        DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE id <> $1 AND expires_at < now() - interval '1 day' FOR UPDATE SKIP LOCKED)
      )
      SELECT id FROM nodes WHERE expires_at > now() UNION SELECT $1)",
                                        {node, std::to_string(lease_time.count())})) {
    alive.push_back(row[0]);
  }
  return alive;
}

std::vector<Head> PostgresCluster::claim(const std::string& node, std::span<const std::string> tables) {
  const std::string codes = array_of(tables);
  database_.query(R"(
      WITH alive AS (SELECT id FROM nodes WHERE expires_at > now())
      INSERT INTO leases SELECT asked.code, $1 FROM unnest($2::text[]) AS asked (code)
        WHERE NOT EXISTS (SELECT FROM leases WHERE code = asked.code AND node IN (TABLE alive)) ORDER BY asked.code
      ON CONFLICT (code) DO UPDATE SET node = excluded.node WHERE leases.node NOT IN (TABLE alive))",
                  {node, codes});

  std::vector<Head> heads;
  for (const Row& row : database_.query("SELECT code, next_position, node = $1 FROM heads LEFT JOIN leases USING "
                                        "(code) WHERE code = ANY ($2::text[])",
                                        {node, codes})) {
    heads.push_back({row[0], std::stoll(row[1]), row[2] == "t"});
  }
  return heads;
}

void PostgresCluster::release(const std::string& node, std::span<const std::string> tables) {
  database_.query("DELETE FROM leases WHERE node = $1 AND code = ANY ($2::text[])", {node, array_of(tables)});
}

void PostgresCluster::leave(const std::string& node) {
  database_.query("WITH gone AS (DELETE FROM nodes WHERE id = $1) DELETE FROM leases WHERE node = $1", {node});
}

std::shared_ptr<void> PostgresCluster::listen(std::function<void(std::vector<Head>)> wake) {
  return std::make_shared<std::jthread>([url = url_, tell = std::move(wake)](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      try {
        postgres::Connection line(url);
        line.query("LISTEN railhead");
        while (!stop.stop_requested()) {
          if (const auto payloads = line.notifications(listener_patience_ms); !payloads.empty())
            tell(heads_in(payloads));
        }
      } catch (const StoreError&) {
        // Polling covers the gap, and the journal's thread reports the failure.
        std::this_thread::sleep_for(std::chrono::milliseconds{listener_patience_ms});
      }
    }
  });
}

}  // namespace railhead
