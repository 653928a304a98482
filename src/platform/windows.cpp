// packaging/windows/railhead.manifest makes UTF-8 the code page of arguments, the environment and the C library.

// clang-format off: Windows' headers must come in this order.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <iphlpapi.h>
#include <shellapi.h>
// clang-format on
#include <fcntl.h>
#include <io.h>

#include <array>
#include <csignal>
#include <random>
#include <system_error>

#include "platform/system.hpp"

namespace railhead::platform {
namespace {

namespace fs = std::filesystem;

/// In UTF-16 units.
constexpr DWORD longest_path = 32'768;

[[noreturn]] void fail() { throw std::system_error(static_cast<int>(::GetLastError()), std::system_category()); }

/// Closes the handle when the result is dropped.
std::shared_ptr<void> owned(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail();
  return {handle, ::CloseHandle};
}

HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream))); }

void change_console_mode(std::FILE* stream, DWORD added, DWORD removed) {
  DWORD mode = 0;
  if (::GetConsoleMode(handle_of(stream), &mode) != 0) ::SetConsoleMode(handle_of(stream), (mode | added) & ~removed);
}

/// Windows ends the process as soon as this returns, so it waits for the server to store its moves and exit.
BOOL WINAPI stop_on_closing(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;
  std::raise(SIGTERM);
  ::Sleep(INFINITE);
  return TRUE;
}

std::string to_utf8(const wchar_t* text) { return fs::path(text).string(); }

}  // namespace

Bytes map_file(const fs::path& path) {
  const auto file =
      owned(::CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
  const auto mapping = owned(::CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
  void* start = ::MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0);
  if (start == nullptr) fail();
  const std::shared_ptr<void> view(start, ::UnmapViewOfFile);
  return {{static_cast<const char*>(start), fs::file_size(path)}, view};
}

std::shared_ptr<void> lock_folder(const fs::path& folder) {
  constexpr DWORD shared_with_no_one = 0;
  HANDLE lock = ::CreateFileW((folder / "railhead.lock").c_str(), GENERIC_WRITE, shared_with_no_one, nullptr,
                              OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (lock == INVALID_HANDLE_VALUE && ::GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
  return owned(lock);
}

// Each user has a temporary folder of their own.
fs::path make_temporary_folder(const std::string& prefix) {
  std::random_device random;
  while (true) {
    fs::path folder = fs::temp_directory_path() / (prefix + '-' + std::to_string(random()));
    if (fs::create_directory(folder)) return folder;
  }
}

fs::path program_path() {
  std::wstring path(longest_path, L'\0');
  path.resize(::GetModuleFileNameW(nullptr, path.data(), longest_path));
  if (path.empty()) fail();
  return path;
}

fs::path own_data_folder() {
  const wchar_t* local = ::_wgetenv(L"LOCALAPPDATA");
  return local == nullptr ? fs::path() : fs::path(local) / "Railhead";
}

void prepare_console() {
  ::SetConsoleCP(CP_UTF8);
  ::SetConsoleOutputCP(CP_UTF8);
  for (std::FILE* stream : {stdout, stderr}) {
    change_console_mode(stream, ENABLE_VIRTUAL_TERMINAL_PROCESSING, 0);
    // Files and pipes get the same bytes as on any other system.
    if (!is_terminal(stream)) ::_setmode(::_fileno(stream), _O_BINARY);
  }
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool starts_by_click() { return true; }

bool console_closes_on_exit() {
  std::array<DWORD, 2> processes{};
  return is_terminal(stdin) && ::GetConsoleProcessList(processes.data(), processes.size()) == 1;
}

void prepare_to_serve() {
  ::SetConsoleCtrlHandler(stop_on_closing, TRUE);
  // A stray click would start a selection, which stops every thread that writes to the console.
  if (console_closes_on_exit()) change_console_mode(stdin, ENABLE_EXTENDED_FLAGS, ENABLE_QUICK_EDIT_MODE);
}

void return_freed_memory() { ::HeapCompact(::GetProcessHeap(), 0); }

void lower_priority(int niceness) {
  ::SetThreadPriority(::GetCurrentThread(), niceness > 10 ? THREAD_PRIORITY_LOWEST : THREAD_PRIORITY_BELOW_NORMAL);
}

// The one program that is ever run, the maker of PDFs, does not come with Windows. The browser prints there.
Exit run_limited(std::vector<std::string> /*command*/, std::vector<std::string> /*environment*/,
                 std::chrono::seconds /*time*/, std::size_t /*memory*/) {
  return Exit::not_started;
}

void open_in_browser(const std::string& url) {
  ::ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

bool must_reuse_address() { return false; }

std::string_view firewall_advice() {
  return "If Windows asks whether to let Railhead through the firewall, allow it, or phones cannot join.\n"
         "Если Windows спросит про брандмауэр, разрешите доступ, иначе телефоны не подключатся.\n"
         "Closing this window stops Railhead. Закройте это окно, чтобы остановить Railhead.\n";
}

std::vector<Adapter> network_adapters() {
  std::vector<IP_ADAPTER_ADDRESSES> buffer(64);
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    auto size = static_cast<ULONG>(buffer.size() * sizeof buffer[0]);
    status = ::GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, buffer.data(), &size);
    if (status == ERROR_BUFFER_OVERFLOW) buffer.resize(size / sizeof buffer[0] + 1);
  }
  std::vector<Adapter> adapters;
  if (status != NO_ERROR) return adapters;
  for (const IP_ADAPTER_ADDRESSES* one = buffer.data(); one != nullptr; one = one->Next) {
    if (one->OperStatus != IfOperStatusUp || one->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    // Virtual machines' adapters pose as Ethernet, under any name, but lead to no router.
    const bool is_wired = one->IfType == IF_TYPE_ETHERNET_CSMACD && one->FirstGatewayAddress != nullptr;
    const bool is_virtual = !is_wired && one->IfType != IF_TYPE_IEEE80211;
    for (const auto* address = one->FirstUnicastAddress; address != nullptr; address = address->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      ::inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(address->Address.lpSockaddr)->sin_addr, text.data(),
                  text.size());
      adapters.push_back({to_utf8(one->FriendlyName), text.data(), is_virtual});
    }
  }
  return adapters;
}

bool wait_for_socket(int socket, bool or_writable, std::chrono::milliseconds time) {
  WSAPOLLFD watched{static_cast<SOCKET>(socket), static_cast<short>(or_writable ? POLLIN | POLLOUT : POLLIN), 0};
  return ::WSAPoll(&watched, 1, static_cast<int>(time.count())) != 0;
}

}  // namespace railhead::platform
