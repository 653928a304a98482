#include "core/refusal.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

namespace railhead {

std::string word_refusal(const Refusal& refusal, Wording wording) {
  const auto* found = std::ranges::find(wording, refusal.code, &Wording::value_type::first);
  if (found == wording.end()) return std::string(refusal.code);
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const auto& named : refusal.values) {
    const std::string name(named.first);
    std::visit([&](const auto& value) { values.push_back(fmt::arg(name.c_str(), value)); }, named.second);
  }
  return fmt::vformat(found->second, values);
}

}  // namespace railhead
