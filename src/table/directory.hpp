#pragma once

#include <unordered_map>

#include "table/fair_queue.hpp"
#include "table/quotas.hpp"
#include "table/table.hpp"

namespace railhead {

/// Someone asking for a table, and all that they have to show for it.
struct Knock {
  std::string code;
  std::string address;              ///< For the limits.
  std::vector<std::string> tokens;  ///< Digests.
  std::optional<std::string> invitation;
  std::optional<std::string> key;
  bool members_only = false;  ///< The code alone is not to do, even without the guard.
};

struct NewTable {
  std::string code;
  std::string invitation;
};

/// Finds tables by their codes. A table is read from the journal when someone asks for it and leaves memory when
/// idle, so starting the server reads nothing.
class Directory {
 public:
  explicit Directory(Services& services);

  Services& services() const { return services_; }
  Quotas& quotas() { return quotas_; }
  std::size_t open_tables() const { return tables_.size(); }
  /// Past the limit on stored bytes, nothing new is made, and games under way go on.
  bool full() const { return *stored_bytes_ > limits::stored_bytes; }

  /// Whole journals are read one at a time.
  FairQueue& readings() { return readings_; }

  /// `address` is the asker's, for the limits. The table starts with the content, of which the last of a kind counts.
  void create(std::string_view game, const std::string& address, const Answer<NewTable>& answer,
              std::span<const Content> content = {});
  /// A token, an invitation or the recovery key always finds its table. A bare code counts against its address if it is
  /// wrong, and finds nothing once the address has sent too many such.
  void find(const Knock& knock, const Answer<std::shared_ptr<Table>>& answer);

  /// Takes word of other nodes' commits.
  void wake(const std::vector<Head>& heads);

  /// Halts every table; see Table::halt.
  void halt();
  bool settled() const;

 private:
  using Found = std::variant<std::shared_ptr<Table>, Refusal>;

  void claim_code(Entry first, int tries, const Answer<NewTable>& answer);
  /// The table whoever asks, read once however many ask at a time.
  void look_up(const Knock& knock, const Answer<std::shared_ptr<Table>>& answer);
  void read_table(const std::string& code, const FairQueue::Turn& turn);
  void finish_reading(const std::string& code, const Found& found);
  Found open_table(const std::string& code, TableState state);
  /// What the one who knocked may learn of what was found.
  Found admit(const Knock& knock, Found found);
  void prune();
  void renew_leases();
  void sweep();

  Services& services_;
  Quotas quotas_;
  std::unordered_map<std::string, std::shared_ptr<Table>> tables_;
  std::unordered_map<std::string, std::vector<Answer<std::shared_ptr<Table>>>> being_read_;
  FairQueue readings_;
  std::unique_ptr<Alarm> pruner_;
  std::unique_ptr<Alarm> sweeper_;
  std::unique_ptr<Alarm> renewer_;
  std::shared_ptr<std::int64_t> stored_bytes_ = std::make_shared<std::int64_t>(0);
  bool halted_ = false;
};

}  // namespace railhead
