#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/refusal.hpp"

// Checked access to parsed JSON. Everything here throws BadInput, saying what was expected.
namespace railhead {

namespace json = boost::json;

namespace wire {

inline constexpr int max_nesting = 16;

json::value parse(std::string_view text);
std::string serialize(const json::value& value);

const json::object& object_in(const json::value& value);
const json::array& array_in(const json::value& value);
std::string_view string_in(const json::value& value);
bool boolean_in(const json::value& value);
std::int64_t integer_in(const json::value& value, std::int64_t low, std::int64_t high);
const json::value& member_of(const json::value& value, std::string_view name);

[[noreturn]] void fail_inside(std::string_view name, const BadInput& error);
[[noreturn]] void fail_unknown(std::string_view what, std::string_view name);

}  // namespace wire
}  // namespace railhead
