#include "paper/pdf.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>
#include <vector>

#include "platform/system.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() : path_(platform::make_temporary_folder("railhead-print")) {}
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

}  // namespace

std::string render_pdf(std::span<const std::string> pages, const fs::path& fonts, PrintLimits limits) {
  const ScratchFolder scratch;
  const std::string pdf = (scratch.path() / "kit.pdf").string();
  const std::string font_settings = scratch.write(
      "fonts.conf", fmt::format("<fontconfig><dir>{}</dir><cachedir>{}</cachedir></fontconfig>",
                                escape_markup(fs::absolute(fonts).string()), escape_markup(scratch.path().string())));

  std::vector<std::string> command{"rsvg-convert", "--format=pdf", "--output=" + pdf};
  for (const std::string& page : pages) command.push_back(scratch.write(fmt::format("{}.svg", command.size()), page));
  using platform::Exit;
  const Exit exit = platform::run_limited(command, {"FONTCONFIG_FILE=" + font_settings, "RAYON_NUM_THREADS=1"},
                                          limits.time, limits.memory);

  if (exit == Exit::not_started) throw PrintError("cannot start rsvg-convert, which Debian has in librsvg2-bin");
  if (exit == Exit::timed_out) throw PrintError("the kit took too long to draw");
  if (exit == Exit::failed) throw PrintError("the renderer failed, or ran out of memory");
  std::ostringstream bytes;
  bytes << std::ifstream(pdf, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

}  // namespace railhead
