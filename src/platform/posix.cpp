#include "platform/posix.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "platform/system.hpp"

namespace railhead::platform {
namespace {

namespace fs = std::filesystem;

/// What a shell returns for a program that it cannot find.
constexpr int not_found_status = 127;

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category()); }

/// The descriptor is closed when the result is dropped.
std::shared_ptr<int> open_to_read(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail();
  return {new int(descriptor), [](const int* held) {
            ::close(*held);
            delete held;
          }};
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& one : strings) pointers.push_back(one.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Bytes map_file(const fs::path& path) {
  const auto descriptor = open_to_read(path);
  const std::size_t size = fs::file_size(path);
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, *descriptor, 0);
  if (start == MAP_FAILED) fail();
  const std::shared_ptr<void> mapping(start, [size](void* mapped) { ::munmap(mapped, size); });
  return {{static_cast<const char*>(start), size}, mapping};
}

std::shared_ptr<void> lock_folder(const fs::path& folder) {
  const auto descriptor = open_to_read(folder);
  return ::flock(*descriptor, LOCK_EX | LOCK_NB) == 0 ? descriptor : nullptr;
}

fs::path make_temporary_folder(const std::string& prefix) {
  std::string name = (fs::temp_directory_path() / (prefix + "-XXXXXX")).string();
  if (::mkdtemp(name.data()) == nullptr) fail();
  return name;
}

void prepare_console() {}

bool starts_by_click() { return false; }

bool console_closes_on_exit() { return false; }

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

void prepare_to_serve() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Under nohup, a closed terminal is to change nothing.
  if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  tune_allocator();

  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
}

Exit run_limited(std::vector<std::string> command, std::vector<std::string> environment, std::chrono::seconds time,
                 std::size_t memory) {
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(environment);
  const pid_t child = ::fork();
  if (child < 0) return Exit::not_started;
  if (child == 0) {
    const rlimit address_space{memory, memory};
    close_descriptors_from(STDERR_FILENO + 1);
    ::setrlimit(RLIMIT_AS, &address_space);
    ::alarm(static_cast<unsigned>(time.count()));
    execute(arguments.data(), variables.data());
    ::_exit(not_found_status);
  }

  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) == not_found_status) return Exit::not_started;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) return Exit::timed_out;
  return status == 0 ? Exit::succeeded : Exit::failed;
}

void open_in_browser(const std::string& url) {
  std::vector<std::string> command{browser_opener(), url};
  const std::vector<char*> arguments = pointers_to(command);
  const pid_t child = ::fork();
  if (child == 0) {
    // A browser that this starts must not hold the port or the data folder, or stop at the server's Ctrl+C.
    close_descriptors_from(STDERR_FILENO + 1);
    ::setsid();
    ::execvp(arguments[0], arguments.data());
    ::_exit(not_found_status);
  }
  if (child > 0) std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
}

bool must_reuse_address() { return true; }

std::vector<Adapter> network_adapters() {
  std::vector<Adapter> adapters;
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return adapters;
  for (const ifaddrs* one = interfaces; one != nullptr; one = one->ifa_next) {
    const bool usable = (one->ifa_flags & IFF_RUNNING) != 0 && (one->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(), text.size());
    adapters.push_back({one->ifa_name, text.data()});
  }
  ::freeifaddrs(interfaces);
  return adapters;
}

bool wait_for_socket(int socket, bool or_writable, std::chrono::milliseconds time) {
  pollfd watched{socket, static_cast<short>(or_writable ? POLLIN | POLLOUT : POLLIN), 0};
  return ::poll(&watched, 1, static_cast<int>(time.count())) != 0;
}

}  // namespace railhead::platform
