// All that differs from one operating system to another. Each has a file beside this one, and Linux and macOS
// share posix.cpp. Every string, a path's too, is UTF-8.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace railhead::platform {

// Files. These throw std::system_error.

/// A browser has to fetch the file first. The work that needed it is run again once it is here.
struct NotFetched : std::exception {
  explicit NotFetched(std::string file) : name(std::move(file)) {}
  std::string name;
};

/// A read-only file in memory. Only the pages that are read take up any. In a browser it may throw NotFetched.
Bytes map_file(const std::filesystem::path& path);
/// Keeps other processes out of a folder until the result is dropped or this process ends. Null if another has it.
std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);
/// A new, empty folder that only this user can read.
std::filesystem::path make_temporary_folder(const std::string& prefix);
std::filesystem::path program_path();
/// Where this user's programs keep their data, and ours within it. Empty if the environment does not say.
std::filesystem::path own_data_folder();

// This process

/// Empty if the variable is not set.
std::string environment(const char* name);
/// Makes the standard streams carry UTF-8 and colours.
void prepare_console();
bool is_terminal(std::FILE* stream);
/// Whether the system starts programs by a double click, with no arguments.
bool starts_by_click();
/// Whether the console's window closes when this program ends, taking its last words with it.
bool console_closes_on_exit();
/// Allows many sockets, makes a closed pipe or a full disk an error to handle, and makes closing the console's window
/// raise SIGTERM. Call it before starting threads.
void prepare_to_serve();
/// Hands freed memory back to the system, which the allocator would otherwise keep after a burst.
void return_freed_memory();
/// Lowers the calling thread's priority, and that of the processes that it starts. `niceness` is from 0 to 19.
void lower_priority(int niceness);

// Other processes

enum class Exit : std::uint8_t { succeeded, failed, timed_out, not_started };

/// Runs a program with only this environment and none of our descriptors, and stops it at either limit.
Exit run_limited(std::vector<std::string> command, std::vector<std::string> environment, std::chrono::seconds time,
                 std::size_t memory);

/// Shows an address in the user's browser, if there is one.
void open_in_browser(const std::string& url);

// The network

/// Whether a restarted server needs SO_REUSEADDR to get its port back. On Windows that would let it take a busy one.
bool must_reuse_address();
/// What to tell the host about the system's firewall, or nothing.
std::string_view firewall_advice();

struct Adapter {
  std::string name;
  std::string address;      ///< IPv4.
  bool is_virtual = false;  ///< The system says so. One that it does not mark may still be known by its name.
};

/// Those that are up, without the loopback.
std::vector<Adapter> network_adapters();
/// Waits until a socket can be read, or also until it can be written. False if the time ran out first.
bool wait_for_socket(int socket, bool or_writable, std::chrono::milliseconds time);

}  // namespace railhead::platform
