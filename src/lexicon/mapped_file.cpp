#include "lexicon/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace railhead {

MappedFile::MappedFile(const std::filesystem::path& path) : size_(std::filesystem::file_size(path)) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  start_ = ::mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, descriptor, 0);
  const int error = errno;
  ::close(descriptor);
  if (start_ == MAP_FAILED) throw std::system_error(error, std::generic_category());
}

void MappedFile::rest() const { ::madvise(start_, size_, MADV_DONTNEED); }

MappedFile::~MappedFile() { ::munmap(start_, size_); }

}  // namespace railhead
