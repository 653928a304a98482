#include <fmt/format.h>

#include <algorithm>

#include "text/utf8.hpp"
#include "workshop/simulator.hpp"

namespace railhead {
namespace {

constexpr std::string_view style = R"(
body { font: 16px/1.4 system-ui, sans-serif; color: #2d2318; background: #faf3e3; max-width: 76rem; margin: auto; padding: 1.5rem }
main { columns: 2 30rem; gap: 1.5rem }
section { break-inside: avoid; background: #fff; border-radius: 12px; padding: .2rem 1rem 1rem; margin-bottom: 1.5rem }
h2 { font-size: 1.1rem }
table { width: 100%; border-collapse: collapse }
th { text-align: left; font-weight: normal }
td { white-space: nowrap; text-align: right; font-variant-numeric: tabular-nums; padding-left: .6rem }
td svg { display: block; width: 10rem; height: 1rem }
figure { margin: 0 0 1.5rem }
figure > svg { width: 100%; height: auto; border-radius: 12px }
)";

/// A bar, with a whisker for its interval if it has one.
std::string bar_of(const Report::Row& row, double longest) {
  const double scale = longest > 0 ? 100 / longest : 0;
  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 100 10" aria-hidden="true"><rect y="1" width="{:.1f}" height="8" fill="#d98e32"/>)",
      row.bar * scale);
  if (row.share) {
    svg += fmt::format(R"(<path d="M{0:.1f} 2v6M{0:.1f} 5H{1:.1f}M{1:.1f} 2v6" stroke="#2d2318" stroke-width=".6"/>)",
                       row.share->low * scale, row.share->high * scale);
  }
  return svg + "</svg>";
}

std::string section_of(const Report::Section& section) {
  double longest = 0;
  for (const Report::Row& row : section.rows)
    longest = std::max(longest, 1.02 * (row.share ? row.share->high : row.bar));
  std::string html = fmt::format("<section><h2>{}</h2><table>\n", escape_markup(section.title));
  for (const Report::Row& row : section.rows) {
    html += fmt::format("<tr><th>{}<td>{}<td>{}\n", escape_markup(row.label),
                        section.plotted ? bar_of(row, longest) : "", escape_markup(row.text));
  }
  return html + "</table></section>\n";
}

}  // namespace

std::string findings_as_html(const Findings& findings) {
  const Report& report = findings.report;
  std::string html = fmt::format(
      R"(<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{0}</title><style>{1}</style><h1>{0}</h1><p>{2} games, seed {3}. Brackets and whiskers are 95% intervals.</p>
)",
      escape_markup(report.title), style, findings.run.games, findings.run.seed);
  if (!report.picture.empty())
    html +=
        fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", report.picture, escape_markup(report.caption));
  html += "<main>\n";
  for (const Report::Section& section : report.sections) html += section_of(section);
  return html + "</main></html>\n";
}

}  // namespace railhead
