#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace railhead::cli {

using Fields = std::vector<std::string_view>;

/// Prints one line for each line of standard input, at once, so that another program can hold a dialogue. A line that
/// `answer` refuses with BadInput gets an empty one and a message, and makes the exit status 1.
int answer_each_line(const std::function<std::string(const Fields&)>& answer);

}  // namespace railhead::cli
