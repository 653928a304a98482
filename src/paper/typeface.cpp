#include "paper/typeface.hpp"

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>

#include "content/files.hpp"
#include "core/refusal.hpp"
#include "core/shared_library.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

struct FreeType {
  SharedLibrary library{"libfreetype.so.6"};
  RAILHEAD_IMPORT(FT_Done_Face);
  RAILHEAD_IMPORT(FT_Done_FreeType);
  RAILHEAD_IMPORT(FT_Get_Advance);
  RAILHEAD_IMPORT(FT_Get_Char_Index);
  RAILHEAD_IMPORT(FT_Init_FreeType);
  RAILHEAD_IMPORT(FT_New_Face);
};

const FreeType& fonts() {
  static const FreeType loaded;
  return loaded;
}

}  // namespace

Typeface::Typeface(const std::filesystem::path& file) {
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (fonts().FT_Init_FreeType(&library) == 0) library_.reset(library, fonts().FT_Done_FreeType);
  if (!library_ || fonts().FT_New_Face(library, file.c_str(), 0, &face) != 0) {
    throw BadInput("cannot read the font " + file.string() + "; run scripts/build");
  }
  face_.reset(face, fonts().FT_Done_Face);
}

double Typeface::width(std::string_view text) const {
  double units = 0;
  for (const char32_t point : from_utf8(text)) {
    FT_Fixed advance = 0;
    fonts().FT_Get_Advance(face_.get(), fonts().FT_Get_Char_Index(face_.get(), point), FT_LOAD_NO_SCALE, &advance);
    units += static_cast<double>(advance);
  }
  return units / face_->units_per_EM;
}

std::vector<std::string> Typeface::wrap(std::string_view text, double measure) const {
  std::vector<std::string> lines;
  double used = 0;
  for (const std::string_view word : split(text, ' ')) {
    const double more = width(" ") + width(word);
    if (!lines.empty() && used + more <= measure) {
      lines.back().append(" ").append(word);
      used += more;
    } else {
      lines.emplace_back(word);
      used = width(word);
    }
  }
  return lines;
}

}  // namespace railhead
