#include "paper/web_page.hpp"

#include <fmt/format.h>

namespace railhead {
namespace {

std::string to_base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t place = 0; place < group.size(); ++place)
      bits |= std::uint32_t{static_cast<unsigned char>(group[place])} << (16 - 8 * place);
    for (std::size_t place = 0; place < 4; ++place)
      text += place <= group.size() ? digits[(bits >> (18 - 6 * place)) & 63U] : '=';
  }
  return text;
}

}  // namespace

std::vector<KitFont> read_kit_fonts(const std::filesystem::path& folder) {
  std::vector<KitFont> fonts;
  fonts.reserve(font_files.size());
  for (const FontFile& font : font_files)
    fonts.push_back({std::string(font.family), font.weight, to_base64(read_file(folder / font.file))});
  return fonts;
}

std::string render_web_page(const Kit& kit, const std::filesystem::path& fonts) {
  std::string html = fmt::format("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n<style>\n",
                                 escape_markup(kit.word("name")));
  for (const KitFont& font : read_kit_fonts(fonts)) {
    html += fmt::format("@font-face {{ font-family: {}; font-weight: {}; src: url(data:font/ttf;base64,{}); }}\n",
                        font.family, font.weight, font.base64);
  }
  html += fmt::format("@page {{ size: {}mm {}mm; margin: 0; }}\n", kit.paper().width, kit.paper().height);
  // A page's box is a little shorter than the paper, so that no rounding spills it onto a second one.
  html += fmt::format("body > div {{ height: {}mm; overflow: hidden; }}\n", kit.paper().height - 1);
  html += "body { margin: 0; }\nbody > div + div { break-before: page; }\ndiv > svg { display: block; }\n</style>\n";
  for (const std::string& page : kit.pages()) html += fmt::format("<div>{}</div>\n", page);
  return html;
}

}  // namespace railhead
