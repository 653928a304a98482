import type { Label } from "../protocol/messages";

export const LONGEST_NAME = 60;

type Name = Label["name"];

const wordingsOf = (name: Name) => (typeof name === "string" ? [name] : Object.values(name));

/** With this number at its end, in place of any that an earlier copy was given. */
function numbered(name: Name, number: number): Name {
  function reword(wording: string): string {
    const ending = ` (${number})`;
    const stem = [...wording.replace(/ ?\(\d+\)$/, "")].slice(0, LONGEST_NAME - ending.length);
    return (stem.join("") + ending).trim();
  }
  if (typeof name === "string") return reword(name);
  return Object.fromEntries(Object.entries(name).map(([language, wording]) => [language, reword(wording)]));
}

/** The name itself, or "Name (2)" and so on if it reads like one that is taken, in any language. */
export function distinctName(name: Name, taken: Name[]): Name {
  const wordings = new Set(taken.flatMap(wordingsOf));
  let candidate = name;
  for (let number = 2; wordingsOf(candidate).some((wording) => wordings.has(wording)); number++) {
    candidate = numbered(name, number);
  }
  return candidate;
}

/** Every craft's document keeps its name under `name`. */
export function renamed(doc: unknown, name: Name): unknown {
  return { ...(doc as object), name };
}
