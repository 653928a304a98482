import { language, translate } from "../i18n/language";
import { text } from "./text";

/** A person's name as they typed it; a bot's in the reader's language. */
export function displayName({ name, bot }: { name: string; bot: string | null }): string {
  const number = bot && /^Bot (\d+)$/.exec(name)?.[1];
  return number ? translate(text).bot(number) : name;
}

export function spacedCode(code: string): string {
  return `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
