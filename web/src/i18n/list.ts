import { language } from "./language";

/** Making a format takes far longer than using it. */
const formats: Record<string, Intl.ListFormat> = {};

/** "a, b and c" or "a, b or c" in the page's language. Chromium before 72 gets commas alone. */
export function listOf(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  if (!Intl.ListFormat) return items.join(", ");
  const key = `${language.value} ${type}`;
  formats[key] ??= new Intl.ListFormat(language.value, { type });
  return formats[key].format(items);
}
