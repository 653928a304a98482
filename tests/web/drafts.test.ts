import { afterEach, expect, test, vi } from "vitest";
import { isNumbered } from "../../web/src/games/brain-train/numbered-stops";
import { asInFile, inMode, type PathDoc } from "../../web/src/games/brain-train/workshop/path/document";
import { addCreation, creations, readPart } from "../../web/src/workshop/creations";
import { DraftKeeper } from "../../web/src/workshop/draft-keeper";
import { range } from "../../web/src/workshop/lists";
import { distinctName, LONGEST_NAME } from "../../web/src/workshop/names";
import { isSavedDraft, savedToml } from "../../web/src/workshop/toml";

afterEach(() => void vi.unstubAllGlobals());

test("an edit in a tab that missed another tab's keeps both versions", () => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const id = addCreation({ game: "game", kind: "kind", name: "Farm" }, { name: "Farm", text: "" });
  const [first, second] = [new DraftKeeper(id), new DraftKeeper(id)];

  expect(first.save("Farm", { name: "Farm", text: "goat" })).toBe(false);
  expect(second.save("Farm", { name: "Farm", text: "pony" })).toBe(true);
  expect(creations.value.map((creation) => readPart(creation.id, "draft"))).toEqual([
    { name: "Farm (2)", text: "goat" },
    { name: "Farm", text: "pony" },
  ]);
  expect([first.takeNews(), first.takeNews()]).toEqual([{ name: "Farm", text: "pony" }, null]);
});

test("a copy's name differs from every other, in each language, and still fits", () => {
  expect(distinctName("Farm", ["Space"])).toBe("Farm");
  expect(distinctName("Farm (2)", ["Farm", "Farm (2)", "Farm (3)"])).toBe("Farm (4)");
  expect(distinctName({ en: "Line", ru: "Ветка" }, [{ en: "Branch", ru: "Ветка" }])).toEqual({
    en: "Line (2)",
    ru: "Ветка (2)",
  });
  const long = "я".repeat(LONGEST_NAME);
  expect(distinctName(long, [long])).toBe(`${long.slice(4)} (2)`);
});

test("a path card that goes to two teams and back is as it was, in whatever order its stations now are", () => {
  const card: PathDoc = {
    format: 1,
    kind: "brain-train-path",
    name: { en: "Line" },
    mode: "cooperative",
    side: "normal",
    stations: [
      { when: "start", effect: "open_cell", number: 2 },
      { when: "scoring", condition: "guessed_by", attempt: 2, effect: "gain_gear" },
      { when: "failure", effect: "lose_gear" },
      { when: "scoring", condition: "each_open_vowel", effect: "lose_gear" },
    ],
  };
  const racing = inMode(card, "competitive");
  expect(JSON.stringify(asInFile(racing))).not.toContain("gear");
  expect(inMode(racing, "cooperative")).toEqual(card);
  const turned = { ...racing, stations: [...racing.stations].reverse() };
  expect(inMode(turned, "cooperative").stations).toEqual([...card.stations].reverse());
});

test("a saved draft is trusted only as the editor wrote it", () => {
  const { contents } = savedToml({ width: 400 });
  expect([contents, contents.replaceAll("\n", "\r\n")].map(isSavedDraft)).toEqual([true, true]);
  expect([contents.replace("400", "4"), "width = 400\n"].map(isSavedDraft)).toEqual([false, false]);
});

test("on a long line no two neighbouring stops have numbers, unless both are marked", () => {
  expect(range(0, 10).every((stop) => isNumbered(stop, 10, [3]))).toBe(true);
  for (const terminus of range(11, 20)) {
    for (const train of range(0, terminus - 2)) {
      const numbered = range(0, terminus).filter((stop) => isNumbered(stop, terminus, [train]));
      expect(numbered).toEqual(expect.arrayContaining([train, terminus]));
      const gaps = numbered.slice(1).map((stop, at) => stop - numbered[at]);
      expect(gaps.filter((gap) => gap < 2 || gap > 4)).toEqual([]);
    }
  }
});
