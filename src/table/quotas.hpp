#pragma once

#include <map>

#include "table/limits.hpp"
#include "table/services.hpp"

namespace railhead {

/// Holds each address to the rates in `limits`.
class Quotas {
 public:
  explicit Quotas(const Loop& loop) : loop_(loop) {}

  bool take(const std::string& address, const Rate& rate) { return used_[{address, &rate}].take(rate, loop_.now()); }
  bool spent(const std::string& address, const Rate& rate) { return used_[{address, &rate}].spent(rate, loop_.now()); }
  /// Forgets those who have their whole allowance back.
  void sweep() {
    std::erase_if(used_, [now = loop_.now()](const auto& one) { return one.second.whole(now); });
  }

 private:
  const Loop& loop_;
  std::map<std::pair<std::string, const Rate*>, Allowance> used_;
};

}  // namespace railhead
