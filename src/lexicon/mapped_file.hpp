#pragma once

#include <filesystem>
#include <string_view>

namespace railhead {

/// A read-only file in memory. Only the pages that are read take up any.
class MappedFile {
 public:
  /// Throws std::system_error.
  explicit MappedFile(const std::filesystem::path& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

  /// Lets go of the pages read so far. They come back when they are read again.
  void rest() const;

 private:
  std::size_t size_;
  void* start_ = nullptr;
};

}  // namespace railhead
