import { describe, expect, test } from "vitest";
import { argumentsOf, flatten, LANGUAGES, readCatalogue } from "../../tools/texts/catalogues";
import { isSound, mergeDevice } from "../../web/src/pocket/backup/device-merge";
import { fromBackupFile, toBackupFile } from "../../web/src/pocket/backup/file";
import { Ousted } from "../../web/src/pocket/worker/database";
import { mergeStored } from "../../web/src/pocket/worker/merge";
import { Storage } from "../../web/src/pocket/worker/storage";
import { roughGraphemes, unicode } from "../../web/src/pocket/worker/unicode";

test.each(LANGUAGES)("in %s, every rewording replaces a message and asks for no new argument", (language) => {
  const rewordings = flatten(readCatalogue("pocket", language)!).filter(([path]) => path.startsWith("instead."));
  expect(rewordings).not.toEqual([]);
  for (const [path, message] of rewordings) {
    const [, name, ...keys] = path.split(".");
    const usual = new Map(flatten(readCatalogue(name, language)!)).get(keys.join("."));
    expect(usual, path).toBeDefined();
    expect(argumentsOf(usual!), path).toEqual(expect.arrayContaining(argumentsOf(message)));
  }
});

describe("Unicode", () => {
  const recased = (change: (point: number) => number, text: string) =>
    String.fromCodePoint(...[...text].map((letter) => change(letter.codePointAt(0)!)));

  test("a change of case gives one character for one", () => {
    expect(recased(unicode.upper, "ßёa")).toBe("ßЁA");
    expect(recased(unicode.lower, "İЁΣ")).toBe("iёσ");
  });

  test("characters are counted alike with and without a segmenter", () => {
    const text = "е\u0308ж 👩🏽‍🚀🇩🇪";
    expect([unicode.graphemes(text), roughGraphemes(text)]).toEqual([5, 5]);
  });

  test("UTF-16 is read in the order that its mark gives", () => {
    expect(unicode.decode(Uint8Array.of(0xfe, 0xff, 0x04, 0x4f), "UTF-16")).toBe("я");
    expect(unicode.decode(Uint8Array.of(0xff, 0xfe, 0x4f, 0x04), "UTF-16")).toBe("я");
  });
});

describe("storage", () => {
  const NO_ROOM = Object.assign(new Error(), { name: "QuotaExceededError" });
  const row = (value: string) => [{ key: "row/1/0", value, isNew: true }];

  async function opened(database: Partial<ConstructorParameters<typeof Storage>[0]>) {
    const heard: unknown[] = [];
    const empty = async () => new Map();
    const storage = new Storage(
      { take: empty, peek: empty, write: async () => undefined, ...database },
      { troubleChanged: (trouble) => heard.push(trouble), ousted: () => heard.push("ousted") },
    );
    await storage.open();
    return { storage, heard };
  }

  test("a value can be read only once it is written, and a new key only once", async () => {
    const { storage } = await opened({});
    const long = "ё".repeat(10_000);
    const writing = storage.write(row(long));
    expect(storage.keys("row/")).toEqual([]);
    expect([await writing, await storage.write(row("other"))]).toEqual([true, false]);
    expect(storage.read("row/1/0")).toBe(long);
  });

  test.each([
    [NO_ROOM, "full"],
    [new Error(), "failing"],
    [new Ousted(), "ousted"],
  ])("a failed write changes nothing, and is told apart (%#)", async (error, told) => {
    const { storage, heard } = await opened({ write: () => Promise.reject(error) });
    expect(await storage.write(row("move"))).toBe(false);
    expect([storage.keys(""), heard]).toEqual([[], [told]]);
  });

  test("a database that is full from the start is still read", async () => {
    const { storage, heard } = await opened({
      take: () => Promise.reject(NO_ROOM),
      peek: async () => new Map([["a", "b"]]),
    });
    expect([storage.read("a"), await storage.write(row("move")), heard]).toEqual(["b", false, ["full"]]);
  });
});

describe("loading everything", () => {
  test("of two journals of a table the further one stays, whole", () => {
    const own = ["row/1/08", "row/1/09", "table/1", "row/2/05", "table/2", "game/a"];
    const other = { "row/1/10": "", "table/1": "", "row/2/04": "", "table/2": "", "game/a": "", "game/b": "" };
    const changes = mergeStored(own, other).map(({ key, value }) => (value === null ? `-${key}` : `+${key}`));
    expect(changes).toEqual(["-row/1/08", "-row/1/09", "+row/1/10", "+table/1", "+game/b"]);
  });

  test("seats are joined, settings kept, and the further draft taken", () => {
    const device = (name: string, revision: number) => ({
      name,
      tables: [{ code: "1", tokens: [name] }],
      creations: [{ id: "d", revision }],
      "draft.d": name,
    });
    expect(mergeDevice(device("own", 1), device("other", 2))).toMatchObject({
      name: "own",
      tables: [{ code: "1", tokens: ["own", "other"] }],
      creations: [{ id: "d", revision: 2 }],
      "draft.d": "other",
    });
    expect(mergeDevice(device("own", 2), device("other", 1))).not.toHaveProperty(["draft.d"]);
  });

  test("a file that is cut short, or whose lists would break a page, is refused", () => {
    const backup = { stored: { "game/a": "{}" }, device: { name: "Аня" } };
    const file = toBackupFile(backup);
    expect(fromBackupFile(file)).toEqual(backup);
    expect(fromBackupFile(file.slice(0, -12))).toBeNull();
    expect([{}, { tables: [{ code: "1" }] }, { creations: [null] }].map(isSound)).toEqual([true, false, false]);
  });
});
