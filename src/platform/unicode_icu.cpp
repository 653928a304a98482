// ICU's C interface is the one that links with any compiler's build of it.
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include <memory>
#include <stdexcept>

#include "platform/code_pages.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace railhead {
namespace {

constexpr UChar32 replacement_character = 0xFFFD;

void check(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

std::int32_t length_of(const auto& text) { return static_cast<std::int32_t>(text.size()); }

/// Calls `write(buffer, capacity, status)`, which returns the whole length, with more room if `guess` was too little.
template <class Text, class Write>
Text written(std::size_t guess, Write write) {
  Text text(guess, 0);
  UErrorCode status = U_ZERO_ERROR;
  text.resize(static_cast<std::size_t>(write(text.data(), length_of(text), &status)));
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    write(text.data(), length_of(text), &status);
  }
  check(status);
  return text;
}

std::u16string to_utf16(std::u32string_view text) {
  const std::string bytes = to_utf8(text);
  return written<std::u16string>(text.size(), [&](UChar* units, std::int32_t room, UErrorCode* status) {
    std::int32_t length = 0;
    u_strFromUTF8WithSub(units, room, &length, bytes.data(), length_of(bytes), replacement_character, nullptr, status);
    return length;
  });
}

std::string from_utf16(const std::u16string& text) {
  return written<std::string>(2 * text.size(), [&](char* bytes, std::int32_t room, UErrorCode* status) {
    std::int32_t length = 0;
    u_strToUTF8WithSub(bytes, room, &length, text.data(), length_of(text), replacement_character, nullptr, status);
    return length;
  });
}

}  // namespace

std::string decode(std::string_view bytes, const char* encoding) {
  UErrorCode opened = U_ZERO_ERROR;
  const std::unique_ptr<UConverter, decltype(&ucnv_close)> converter(ucnv_open(encoding, &opened), ucnv_close);
  check(opened);
  return from_utf16(written<std::u16string>(bytes.size(), [&](UChar* units, std::int32_t room, UErrorCode* status) {
    return ucnv_toUChars(converter.get(), units, room, bytes.data(), static_cast<std::int32_t>(bytes.size()), status);
  }));
}

namespace unicode {

bool is(char32_t point, Kind kind) {
  const auto code = static_cast<UChar32>(point);
  const auto has = [&](UProperty property) { return u_hasBinaryProperty(code, property) != 0; };
  switch (kind) {
    case Kind::letter: return u_isalpha(code) != 0;
    case Kind::capital: return has(UCHAR_UPPERCASE);
    case Kind::space: return has(UCHAR_WHITE_SPACE);
    case Kind::control: return u_charType(code) == U_CONTROL_CHAR || has(UCHAR_BIDI_CONTROL);
    case Kind::invisible: return has(UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || u_charType(code) == U_FORMAT_CHAR;
    case Kind::accent: return u_charType(code) == U_NON_SPACING_MARK;
    case Kind::dash: return has(UCHAR_DASH);
    case Kind::punctuation: break;
  }
  return u_ispunct(code) != 0 || u_charType(code) == U_MODIFIER_SYMBOL;
}

char32_t lower(char32_t point) { return static_cast<char32_t>(u_tolower(static_cast<UChar32>(point))); }

char32_t upper(char32_t point) { return static_cast<char32_t>(u_toupper(static_cast<UChar32>(point))); }

std::u32string normalised(std::u32string_view text, Form form) {
  UErrorCode opened = U_ZERO_ERROR;
  const UNormalizer2* normalizer =
      unorm2_getInstance(nullptr, form == Form::plain ? "nfkc" : "nfc",
                         form == Form::decomposed ? UNORM2_DECOMPOSE : UNORM2_COMPOSE, &opened);
  check(opened);
  const std::u16string source = to_utf16(text);
  const auto normalise = [&](UChar* units, std::int32_t room, UErrorCode* status) {
    return unorm2_normalize(normalizer, source.data(), length_of(source), units, room, status);
  };
  return from_utf8(from_utf16(written<std::u16string>(source.size(), normalise)));
}

int graphemes_in(std::u32string_view text) {
  UErrorCode opened = U_ZERO_ERROR;
  const std::u16string source = to_utf16(text);
  const std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> breaks(
      ubrk_open(UBRK_CHARACTER, "", source.data(), length_of(source), &opened), ubrk_close);
  check(opened);
  int count = 0;
  while (ubrk_next(breaks.get()) != UBRK_DONE) ++count;
  return count;
}

std::u32string skeleton_of(std::u32string_view text) {
  UErrorCode opened = U_ZERO_ERROR;
  const std::unique_ptr<USpoofChecker, decltype(&uspoof_close)> checker(uspoof_open(&opened), uspoof_close);
  check(opened);
  const std::u16string source = to_utf16(text);
  const auto skeleton = [&](UChar* units, std::int32_t room, UErrorCode* status) {
    return uspoof_getSkeleton(checker.get(), 0, source.data(), length_of(source), units, room, status);
  };
  return from_utf8(from_utf16(written<std::u16string>(source.size(), skeleton)));
}

}  // namespace unicode
}  // namespace railhead
