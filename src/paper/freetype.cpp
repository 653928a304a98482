#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>

#include "core/refusal.hpp"
#include "paper/typeface.hpp"
#include "text/utf8.hpp"

namespace railhead {

Typeface::Typeface(const std::filesystem::path& file) {
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (FT_Init_FreeType(&library) == 0) library_.reset(library, FT_Done_FreeType);
  if (!library_ || FT_New_Face(library, file.string().c_str(), 0, &face) != 0) {
    throw BadInput("cannot read the font " + file.string() + "; run scripts/build");
  }
  face_.reset(face, FT_Done_Face);
}

bool Typeface::has(char32_t point) const { return FT_Get_Char_Index(face_.get(), point) != 0; }

double Typeface::width(std::string_view text) const {
  double units = 0;
  for (const char32_t point : from_utf8(text)) {
    FT_Fixed advance = 0;
    FT_Get_Advance(face_.get(), FT_Get_Char_Index(face_.get(), point), FT_LOAD_NO_SCALE, &advance);
    units += static_cast<double>(advance);
  }
  return units / face_->units_per_EM;
}

}  // namespace railhead
