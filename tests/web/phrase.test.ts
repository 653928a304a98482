import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { isKey, newKey, phraseOf, readPhrase } from "../../web/src/locker/phrase";
import { PHRASE_WORDS } from "../../web/src/locker/words";

test("the lists are those that people's phrases were made from", () => {
  const hash = createHash("sha256").update([PHRASE_WORDS.en, PHRASE_WORDS.ru].join()).digest("hex");
  expect(hash.slice(0, 16)).toBe("f5717126de52bfdd");
});

test.each(Object.keys(PHRASE_WORDS))(
  "in %s, any two words side by side read back as themselves",
  (language) => {
    const misread: string[] = [];
    for (let pair = 0; pair < 2 ** 16; pair += 1) {
      const key = pair.toString(16).padStart(4, "0").repeat(3);
      const phrase = phraseOf(key, language).join(" ");
      const reading = readPhrase(phrase);
      if (!("key" in reading) || reading.key !== key) misread.push(phrase);
    }
    expect(misread).toEqual([]);
  },
  60_000,
);

test("case, spacing, numbering, ё and the language make no difference", () => {
  const wanted = readPhrase("ёлка ёжик костёр чайник мяч якорь");
  expect(wanted).toHaveProperty("key");
  for (const typed of [
    "  ЕЛКА,ежик   Костер\nчайник мяч якорь.",
    "1. ёлка 2. ёжик 3. костёр 4. чайник 5. мяч 6. якорь".normalize("NFD"),
    "ёлкаёжиккостёр чай ник мяч-якорь",
    phraseOf((wanted as { key: string }).key, "en").join(" "),
  ]) {
    expect(readPhrase(typed), typed).toEqual(wanted);
  }
});

test("a mistake is named", () => {
  expect(readPhrase("apple Tigre lemon owl fox moon")).toEqual({ unknownWord: "Tigre" });
  expect(readPhrase("apple tiger lemon")).toEqual({ words: 3 });
  expect(readPhrase("apple ".repeat(7))).toEqual({ words: 7 });
  expect(readPhrase(" 12 ")).toEqual({ words: 0 });
});

test("a language with no list is given English", () => {
  const key = newKey();
  expect(isKey(key)).toBe(true);
  expect(phraseOf(key, "xx")).toEqual(phraseOf(key, "en"));
});
