#include "content/content.hpp"

#include "content/files.hpp"

namespace railhead {

ContentFile ContentFile::at(const std::filesystem::path& path) {
  return {.name = path.string(), .bytes = read_file(path), .folder = path.parent_path()};
}

}  // namespace railhead
