// libpq with ownership and exceptions. Failures throw StoreError.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct pg_conn;

namespace railhead::postgres {

using Row = std::vector<std::string>;

class Connection {
 public:
  explicit Connection(std::string url);

  /// Connects again first if the last query found the connection dead. Without parameters, `sql` may be several
  /// statements.
  std::vector<Row> query(const std::string& sql, std::initializer_list<std::string> parameters = {});
  /// The payloads of the notifications that come within that time.
  std::vector<std::string> notifications(int milliseconds);

 private:
  void connect();

  std::string url_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

/// An array parameter.
class Array {
 public:
  Array& add(std::string_view item);
  std::string text() const { return '{' + items_ + '}'; }

 private:
  std::string items_;
};

}  // namespace railhead::postgres
