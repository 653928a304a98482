#pragma once

#include <chrono>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>

namespace railhead {

class PrintError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct PrintLimits {
  std::chrono::seconds time{120};
  std::size_t memory = std::size_t{2} << 30U;
};

/// A vector PDF of SVG pages, with the fonts in that folder embedded. librsvg draws it in a child process, which is
/// stopped at the limits. Throws PrintError.
std::string render_pdf(std::span<const std::string> pages, const std::filesystem::path& fonts, PrintLimits limits = {});

}  // namespace railhead
