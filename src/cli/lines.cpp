#include "cli/lines.hpp"

#include <fmt/format.h>

#include <iostream>

#include "content/files.hpp"
#include "core/refusal.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::cli {

int answer_each_line(const std::function<std::string(const Fields&)>& answer) {
  int status = 0;
  int number = 0;
  for (std::string line; std::getline(std::cin, line);) {
    ++number;
    try {
      if (!is_utf8(line)) throw BadInput("not UTF-8 text");
      if (!tidy_line(line).empty()) fmt::print("{}", answer(split(line, '\t')));
    } catch (const BadInput& error) {
      fmt::print(stderr, "railhead: line {}: {}\n", number, error.what());
      status = 1;
    }
    fmt::print("\n");
    std::fflush(stdout);
  }
  return status;
}

}  // namespace railhead::cli
