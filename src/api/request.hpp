// An HTTP exchange, apart from any socket.
#pragma once

#include <functional>
#include <map>

#include "wire/common.hpp"

namespace railhead {

struct Request {
  std::string method;
  std::string target;
  std::string address;  ///< The sender's.
  std::string host;
  std::string origin;
  std::string authorization;
  bool accepts_gzip = false;
  std::string body;

  /// The target without its query.
  std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }
  /// What follows "Bearer ", or nothing.
  std::string_view bearer() const;
};

/// The parameters after a target's question mark. Whatever is malformed throws BadInput.
class Query {
 public:
  explicit Query(std::string_view target);

  /// Empty if it is absent.
  std::string text(const std::string& name) const;
  /// Items with commas between.
  std::vector<std::string> list(const std::string& name) const;
  std::optional<int> number(const std::string& name) const;
  std::vector<int> numbers(const std::string& name) const;

  std::optional<Language> language(const std::string& name) const;

  template <wire::NamedEnum E>
  std::optional<E> one_of(const std::string& name) const {
    const auto value = wire::named<E>(text(name));
    if (!value && !text(name).empty()) wire::fail_unknown(name, text(name));
    return value;
  }

 private:
  std::map<std::string, std::string> values_;
};

struct Response {
  unsigned status = 200;
  std::string_view type = "application/json";
  std::string body;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string_view lasting_body;  ///< Instead of `body`: bytes that last as long as the program, and need no copy.
};

/// To be called once, now or later.
using Respond = std::function<void(Response)>;

template <wire::Record Body>
Response json_response(const Body& body) {
  return {.body = wire::to_json(body)};
}

/// With the status that suits the refusal.
Response failure(const Refusal& refusal);
Response download(std::string bytes, std::string_view type, std::string_view name);

}  // namespace railhead
