#pragma once

#include <cstdint>
#include <string_view>

namespace railhead::brain_train {

enum class Level : std::uint8_t { easy, normal, strong };

constexpr Level level_named(std::string_view name) {
  return name == "easy" ? Level::easy : name == "strong" ? Level::strong : Level::normal;
}

}  // namespace railhead::brain_train
