#include "api/request.hpp"

#include <fmt/format.h>

#include <boost/url/params_encoded_view.hpp>
#include <boost/url/parse_query.hpp>
#include <charconv>

#include "api/bodies.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

int whole_number(const std::string& name, std::string_view digits) {
  int value = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr != end || value < 0)
    throw BadInput(name + ": expected a whole number");
  return value;
}

unsigned status_of(std::string_view code) {
  static const std::map<std::string_view, unsigned> statuses{
      {"bad_origin", 403},     {"wrong_key", 403},      {"not_the_maker", 403},        {"not_found", 404},
      {"no_such_replay", 404}, {"no_such_table", 404},  {"too_many_wrong_codes", 429}, {"no_such_creation", 404},
      {"too_large", 413},      {"too_fast", 429},       {"storage_quota", 429},        {"print_failed", 500},
      {"server_busy", 503},    {"server_full", 503},    {"shutting_down", 503},        {"storage_failed", 503},
      {"no_such_locker", 404}, {"locker_changed", 409},
  };
  return statuses.contains(code) ? statuses.at(code) : 400;
}

}  // namespace

std::string_view Request::bearer() const {
  constexpr std::string_view scheme = "Bearer ";
  return authorization.starts_with(scheme) ? std::string_view(authorization).substr(scheme.size()) : "";
}

Query::Query(std::string_view target) {
  if (target.find('?') == std::string_view::npos) return;
  const auto parameters = boost::urls::parse_query(target.substr(target.find('?') + 1));
  if (!parameters) throw BadInput("the query is malformed");
  for (const auto& parameter : *parameters) {
    const std::string value = parameter.value.decode(boost::urls::encoding_opts(true));
    if (!is_utf8(value)) throw BadInput("the query is not UTF-8");
    values_[parameter.key.decode()] = value;
  }
}

std::string Query::text(const std::string& name) const { return values_.contains(name) ? values_.at(name) : ""; }

std::vector<std::string> Query::list(const std::string& name) const {
  const std::string items = text(name);
  if (items.empty()) return {};
  const std::vector<std::string_view> parts = split(items, ',');
  return {parts.begin(), parts.end()};
}

std::optional<int> Query::number(const std::string& name) const {
  if (text(name).empty()) return std::nullopt;
  return whole_number(name, text(name));
}

std::vector<int> Query::numbers(const std::string& name) const {
  std::vector<int> all;
  for (const std::string& digits : list(name)) all.push_back(whole_number(name, digits));
  return all;
}

std::optional<Language> Query::language(const std::string& name) const {
  if (text(name).empty()) return std::nullopt;
  if (!is_language_code(text(name))) wire::fail_unknown(name, text(name));
  return Language{text(name)};
}

Response failure(const Refusal& refusal) {
  return {.status = status_of(refusal.code), .body = wire::to_json(body::Failure{refusal})};
}

Response download(std::string bytes, std::string_view type, std::string_view name) {
  return {200, type, std::move(bytes), {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", name)}}};
}

}  // namespace railhead
