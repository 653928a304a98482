// Written from Apple's documentation. It has never been compiled or run.
#include <crt_externs.h>
#include <mach-o/dyld.h>
#include <malloc/malloc.h>
#include <pthread/qos.h>
#include <unistd.h>

#include "platform/posix.hpp"
#include "platform/system.hpp"

namespace railhead::platform {

std::filesystem::path program_path() {
  std::uint32_t size = 0;
  ::_NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  ::_NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.c_str());
}

std::filesystem::path own_data_folder() {
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? home : home / "Library/Application Support/Railhead";
}

void tune_allocator() {}

void return_freed_memory() { ::malloc_zone_pressure_relief(nullptr, 0); }

void lower_priority(int niceness) {
  ::pthread_set_qos_class_self_np(niceness > 10 ? QOS_CLASS_UTILITY : QOS_CLASS_DEFAULT, 0);
}

const char* browser_opener() { return "open"; }

void close_descriptors_from(int first) {
  const int limit = ::getdtablesize();
  for (int descriptor = first; descriptor < limit; ++descriptor) ::close(descriptor);
}

void execute(char* const* arguments, char* const* variables) {
  *::_NSGetEnviron() = const_cast<char**>(variables);
  ::execvP(arguments[0], "/opt/homebrew/bin:/usr/local/bin:/usr/bin", arguments);
}

std::string_view firewall_advice() {
  return "If macOS asks whether to accept incoming connections, allow them, or phones cannot join.\n";
}

}  // namespace railhead::platform
