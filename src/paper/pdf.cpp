#include "paper/pdf.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <vector>

#include "text/utf8.hpp"

namespace railhead {
namespace {

namespace fs = std::filesystem;

constexpr int not_started = 127;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = (fs::temp_directory_path() / "railhead-print-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) throw PrintError("cannot make a temporary folder");
    path_ = name;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  std::string write(const std::string& name, std::string_view bytes) const {
    if (!(std::ofstream(path_ / name, std::ios::binary) << bytes << std::flush))
      throw PrintError("cannot write to " + path_.string());
    return (path_ / name).string();
  }

 private:
  fs::path path_;
};

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& one : strings) pointers.push_back(one.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Returns the wait status. The child has none of our descriptors and none of our environment.
int run_limited(std::vector<std::string> command, std::vector<std::string> environment, PrintLimits limits) {
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(environment);
  const pid_t child = ::fork();
  if (child < 0) throw PrintError("cannot start the renderer");
  if (child == 0) {
    const rlimit memory{limits.memory, limits.memory};
    ::close_range(STDERR_FILENO + 1, ~0U, 0);
    ::setrlimit(RLIMIT_AS, &memory);
    ::alarm(static_cast<unsigned>(limits.time.count()));
    ::execvpe(arguments[0], arguments.data(), variables.data());
    ::_exit(not_started);
  }
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

std::string render_pdf(std::span<const std::string> pages, const fs::path& fonts, PrintLimits limits) {
  const ScratchFolder scratch;
  const std::string pdf = (scratch.path() / "kit.pdf").string();
  const std::string font_settings = scratch.write(
      "fonts.conf", fmt::format("<fontconfig><dir>{}</dir><cachedir>{}</cachedir></fontconfig>",
                                escape_markup(fs::absolute(fonts).string()), escape_markup(scratch.path().string())));

  std::vector<std::string> command{"rsvg-convert", "--format=pdf", "--output=" + pdf};
  for (const std::string& page : pages) command.push_back(scratch.write(fmt::format("{}.svg", command.size()), page));
  const int status = run_limited(command, {"FONTCONFIG_FILE=" + font_settings, "RAYON_NUM_THREADS=1"}, limits);

  if (WIFEXITED(status) && WEXITSTATUS(status) == not_started)
    throw PrintError("cannot start rsvg-convert; install librsvg2-bin");
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) throw PrintError("the kit took too long to draw");
  if (status != 0) throw PrintError("the renderer failed, or ran out of memory");
  std::ostringstream bytes;
  bytes << std::ifstream(pdf, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

}  // namespace railhead
