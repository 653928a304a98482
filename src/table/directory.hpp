#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <variant>

#include "table/limits.hpp"
#include "table/table.hpp"

namespace railhead {

/// Finds tables by their codes. A table is read from the journal when someone asks for it and leaves memory when
/// idle, so starting the server reads nothing.
class Directory {
 public:
  template <class T>
  using Answer = std::function<void(std::variant<T, Refusal>)>;

  explicit Directory(Services& services);

  Services& services() const { return services_; }
  std::size_t open_tables() const { return tables_.size(); }

  // `address` is the asker's, for the limits.
  void create(std::string_view game, const std::string& address, const Answer<std::string>& answer);
  void find(const std::string& code, const std::string& address, const Answer<std::shared_ptr<Table>>& answer);
  bool may_fetch_replay(const std::string& address);

  /// Halts every table; see Table::halt.
  void halt();
  bool settled() const;

 private:
  struct Asker {
    Allowance wrong_codes;
    Allowance new_tables;
    Allowance replays;
  };

  void claim_code(const std::string& game, int tries, const Answer<std::string>& answer);
  std::variant<std::shared_ptr<Table>, Refusal> loaded(const std::string& code, const std::vector<JournalRow>& rows);
  void sweep();

  Services& services_;
  std::unordered_map<std::string, std::shared_ptr<Table>> tables_;
  std::unordered_map<std::string, Asker> askers_;
  std::unique_ptr<Alarm> sweeper_;
  std::shared_ptr<std::int64_t> stored_bytes_ = std::make_shared<std::int64_t>(0);
  bool halted_ = false;
};

}  // namespace railhead
