#include "games/brain_train/making/solo_lines.hpp"

#include <fmt/format.h>

#include "core/refusal.hpp"

namespace railhead::brain_train {
namespace {

/// None if there is no such folder.
std::vector<std::filesystem::path> script_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  if (!is_directory(folder)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".txt") files.push_back(entry.path());
  }
  return files;
}

/// Gives `take` the fields of each row but comments. It returns false for a row that is malformed.
template <class Take>
void read_script_rows(const std::filesystem::path& file, Take take) {
  const std::string text = read_file(file);
  int line = 0;
  for (std::string_view row : split(text, '\n')) {
    ++line;
    if (row.ends_with('\r')) row.remove_suffix(1);
    if (row.empty() || row.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split(row, ' ');
    if (!take(std::span<const std::string_view>(fields)))
      throw BadInput(fmt::format("{}:{}: not a route with three associations and an Idea", file.string(), line));
  }
}

}  // namespace

SoloLines read_solo_lines(const Resources& resources) {
  const std::filesystem::path folder = resources.content / "brain-train";
  SoloLines lines;
  for (const auto& file : script_files(folder / "daily")) {
    auto& days = lines.daily[file.parent_path().filename().string()];
    read_script_rows(file, [&](std::span<const std::string_view> fields) {
      const auto day = daily_day(fields.front());
      auto script = script_in(fields.subspan(1));
      if (!day || !script || !script->idea) return false;
      days[*day].push_back(std::move(*script));
      return true;
    });
    for (const auto& day : days) {
      if (std::ssize(day.second) != daily_routes)
        throw BadInput(fmt::format("{}: each day needs {} routes", file.string(), daily_routes));
    }
  }
  for (const auto& file : script_files(folder / "practice")) {
    read_script_rows(file, [&](std::span<const std::string_view> fields) {
      const auto script = script_in(fields);
      if (script) lines.practice[file.stem().string()] = *script;
      return script.has_value();
    });
  }
  return lines;
}

}  // namespace railhead::brain_train
