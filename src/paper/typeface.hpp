#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace railhead {

/// A font file, for measuring: SVG does not wrap or fit text by itself. For one thread.
class Typeface {
 public:
  /// Throws BadInput.
  explicit Typeface(const std::filesystem::path& file);

  bool has(char32_t point) const;
  /// At a size of 1.
  double width(std::string_view text) const;
  /// Breaks at spaces. A word wider than `measure` gets a line to itself.
  std::vector<std::string> wrap(std::string_view text, double measure) const;

 private:
  std::shared_ptr<FT_LibraryRec_> library_;
  std::shared_ptr<FT_FaceRec_> face_;
};

}  // namespace railhead
