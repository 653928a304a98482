#pragma once

#include <gmock/gmock.h>

#include "core/refusal.hpp"
#include "support/places.hpp"

namespace railhead::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

/// The refusal's code, or "allowed".
inline std::string code(const MaybeRefusal& refusal) { return refusal ? std::string(refusal->code) : "allowed"; }

/// The message of the exception that `run` throws, or "no error".
template <class Run>
std::string error_of(Run run) {
  try {
    run();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

/// Compares with tests/golden/NAME, or rewrites it when run by scripts/golden.
inline void expect_golden(const std::string& name, const std::string& text) {
  const std::filesystem::path file = source("tests/golden") / name;
  if (!platform::environment("RAILHEAD_WRITE_GOLDEN").empty()) std::ofstream(file) << text;
  EXPECT_EQ(text, read_text(file)) << "If play was meant to change, run scripts/golden and read the difference.";
}

}  // namespace railhead::test
