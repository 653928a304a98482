/** src/text/unicode.hpp, answered by the browser as src/platform/unicode_icu.cpp answers it by ICU. */
import unhomoglyph from "unhomoglyph";

/** In the order of `unicode::Kind`. */
const KINDS = [
  /\p{L}/u,
  /\p{Uppercase}/u,
  /\p{White_Space}/u,
  /[\p{Cc}\p{Bidi_Control}]/u,
  /[\p{Default_Ignorable_Code_Point}\p{Cf}]/u,
  /\p{Mn}/u,
  /\p{Dash}/u,
  /[\p{P}\p{Sk}]/u,
];

/** In the order of `unicode::Form`. */
const FORMS = ["NFC", "NFD", "NFKC"];

const DOTTED_CAPITAL_I = 0x130;
const SMALL_I = 0x69;

/** For Firefox before 125: a flag, or a character with its marks and whatever is joined to it. */
const GRAPHEME =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|\p{Grapheme_Extend}|\p{Emoji_Modifier}|\p{Mc}|\u200d)*/gsu;

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** A character whose other case takes several characters stays as it is. */
function recased(point: number, change: (character: string) => string): number {
  const [first, second] = change(String.fromCodePoint(point));
  return second ? point : first.codePointAt(0)!;
}

export function roughGraphemes(text: string): number {
  return text.match(GRAPHEME)?.length ?? 0;
}

export const unicode = {
  is: (point: number, kind: number) => KINDS[kind].test(String.fromCodePoint(point)),
  lower: (point: number) => (point === DOTTED_CAPITAL_I ? SMALL_I : recased(point, (text) => text.toLowerCase())),
  upper: (point: number) => recased(point, (text) => text.toUpperCase()),
  normalised: (text: string, form: number) => text.normalize(FORMS[form]),
  graphemes: (text: string) => (segmenter ? [...segmenter.segment(text)].length : roughGraphemes(text)),
  skeleton: (text: string) => unhomoglyph(text.normalize("NFD")).normalize("NFD"),

  /** To a browser "UTF-16" is little-endian, whatever its mark says. */
  decode(bytes: Uint8Array, encoding: string): string {
    const bigEndian = encoding === "UTF-16" && bytes[0] === 0xfe;
    return new TextDecoder(bigEndian ? "UTF-16BE" : encoding).decode(bytes);
  },
};
