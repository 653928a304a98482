#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include "platform/posix.hpp"
#include "platform/system.hpp"

namespace railhead::platform {

std::filesystem::path program_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::filesystem::path own_data_folder() {
  if (const std::filesystem::path data = environment("XDG_DATA_HOME"); !data.empty()) return data / "railhead";
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? home : home / ".local/share/railhead";
}

// An arena for each thread would reserve 64 MiB of address space apiece, and keep what that thread has freed.
void tune_allocator() {
  ::mallopt(M_ARENA_MAX, 1);  // NOLINT(concurrency-mt-unsafe): there is only one thread yet
}

void return_freed_memory() { ::malloc_trim(0); }

void lower_priority(int niceness) { ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness); }

const char* browser_opener() { return "xdg-open"; }

void close_descriptors_from(int first) { ::closefrom(first); }

void execute(char* const* arguments, char* const* variables) { ::execvpe(arguments[0], arguments, variables); }

std::string_view firewall_advice() { return ""; }

}  // namespace railhead::platform
