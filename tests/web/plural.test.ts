import { expect, test } from "vitest";
import { countEn, countRu } from "../../web/src/i18n/plural";

test("a Russian noun agrees with the last digits of its number", () => {
  const counted = [0, 1, 2, 5, 11, 14, 21, 22, 101, 111].map((count) => countRu(count, "буква", "буквы", "букв"));
  expect(counted.join(", ")).toBe(
    "0 букв, 1 буква, 2 буквы, 5 букв, 11 букв, 14 букв, 21 буква, 22 буквы, 101 буква, 111 букв",
  );
});

test("an English noun is singular only for one", () => {
  expect([0, 1, 21].map((count) => countEn(count, "gear"))).toEqual(["0 gears", "1 gear", "21 gears"]);
});
