import { beforeEach, describe, expect, test } from "vitest";
import game from "../../web/src/games/brain-train";
import { reportCsv } from "../../web/src/games/brain-train/report";
import { keyringFor, watchersKeyring } from "../../web/src/device/tables";
import { language } from "../../web/src/i18n/language";
import { csvOf } from "../../web/src/ui/csv";
import { ENGLISH, htmlOf, OPTIONS, playProps, ROUTE, sceneOf, textOf } from "./brain-train-scenes";

beforeEach(() => language.set("en"));

const SEATS = Array.from({ length: 40 }, (_, seat) => seat);
const players = SEATS.map((seat) => ({ name: `Pupil${seat}`, bot: false, connected: seat !== 39 }));

describe("a CSV file", () => {
  const cell = (text: string) => csvOf([[text]], "en").slice(1, -2);

  test.each(["=1+1", " +7", "-a", "@cmd", "007", "1/2", "TRUE", "ложь"])("keeps %s as text", (text) => {
    expect(cell(text)).toBe(`"'${text}"`);
  });

  test("lets no formula begin inside a cell, and doubles quotes", () => {
    expect(cell('a;=1, "b"')).toBe(`"a;'=1, ""b"""`);
  });

  test("is marked as UTF-8, and separated as the language's spreadsheets expect", () => {
    expect(csvOf([[1, "ёж"]], "ru")).toBe('\ufeff1;"ёж"\r\n');
    expect(csvOf([[1, "hog"]], "en")).toBe('\ufeff1,"hog"\r\n');
  });

  test("lists a word that no one found, with its wrong answers", () => {
    const answers = [{ attempt: 1, seat: 1, word: "spade", how: "typed" as const, right: false, steal: false }];
    const history = [{ ...ROUTE, secret: "garden", outcome: "missed" as const, answers }];
    expect(reportCsv(sceneOf({ history })).split("\r\n")[1]).toMatch(
      /^1,"garden","Ann","digging","","","","spade",.*,"",""$/,
    );
  });
});

describe("a class", () => {
  test("is counted, and only its driver and decider are named", () => {
    const shown = textOf(game.Tv, sceneOf({ yet_to_drive: [5, 6] }, { players }));
    expect(shown).toContain("40 players · 1 offline · 2 yet to drive");
    expect(shown.match(/Pupil\d+/g)).toEqual(["Pupil0", "Pupil1"]);
  });

  test("has its leading proposals ranked on the TV", () => {
    const proposals = [..."abcdefgh"].map((letter, at) => ({
      word: `${letter}x`,
      seat: at,
      backers: at === 7 ? [8, 9] : [at],
    }));
    const shown = textOf(game.Tv, sceneOf({ route: { ...ROUTE, proposals } }, { players }));
    expect(shown).toContain("hx 2 ax 1 bx 1 cx 1 dx 1 ex 1 and 2 more words");
  });

  test("tells a pupil who has driven why they cannot go first", () => {
    const scene = sceneOf({ phase: "choosing_driver", route: null, yet_to_drive: [5] }, { players });
    expect(textOf(game.Play, playProps(scene, { 0: { card: null } }))).toContain("You have had your turn");
  });
});

describe("the lobby", () => {
  const topics = [{ id: "food", name: "Food", words: 60 }];
  const preview = { path: sceneOf().setup.path, languages: [{ ...ENGLISH, topics }], house_rule: null };
  const lobby = (custom: string[]) =>
    htmlOf(game.Options, { options: OPTIONS, preview, custom, players, editable: true, change() {} });

  test("offers topics, or with the table's own deck lets the bots know it", () => {
    expect(lobby([])).toContain("Food (60)");
    expect(lobby([])).not.toContain("Bots know this deck");
    expect(lobby(["brain-train-deck"])).toContain("Bots know this deck");
    expect(lobby(["brain-train-deck"])).not.toContain("Food");
  });
});

test("a TV keeps the host who joined from it, and takes no other seat of its device", () => {
  keyringFor("123456").add("player");
  watchersKeyring("123456").add("teacher");
  expect(watchersKeyring("123456").all()).toEqual(["teacher"]);
  expect(keyringFor("123456").all()).toEqual(["player", "teacher"]);
  watchersKeyring("123456").remove("teacher");
  expect(keyringFor("123456").all()).toEqual(["player"]);
});
