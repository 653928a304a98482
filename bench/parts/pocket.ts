import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "../../tests/browser/support/server";
import { buildPocket, megabytesOf, MOST_MEGABYTES } from "../../tools/pocket/built";
import { engineInNode } from "../../tools/pocket/node-engine";
import type { Pocket } from "../../web/src/pocket/worker/engine";
import type { Findings, Goal } from "../report";
import { interleave, median } from "../rounds";

const LANGUAGES = ["en", "ru"];
const CARDS = 40;
const TOTEMS_GAMES = 10;
const TOTEMS_BOTS = "strong,strong,strong,strong";

/** The same work done both ways. Each returns the milliseconds that one item took. */
interface Task {
  native(): number;
  wasm(): number;
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function railhead(command: string, lines: string[] = []): string {
  return execFileSync(BINARY, command.split(" "), {
    encoding: "utf8",
    input: lines.map((line) => `${line}\n`).join(""),
  });
}

/** The first line opens the lexicon, so its time is left out on both sides. */
function lineTask(pocket: Pocket, name: "clue" | "guess", language: string, [first, ...lines]: string[]): Task {
  const native = (input: string[]) => timed(() => railhead(`${name} --lang ${language}`, input));
  pocket[name](language, first);
  return {
    native: () => (native([first, ...lines]) - native([first])) / lines.length,
    wasm: () => timed(() => lines.forEach((line) => pocket[name](language, line))) / lines.length,
  };
}

/** A card as its guessers see it after the first turn of a bot. */
function puzzle(card: string, clues: string): string {
  const [cell, association] = clues.split("\t");
  const cells = [...card].map((letter, at) => (at + 1 === Number(cell) ? letter : "_"));
  return `${cells.join("")}\t${association}\t`;
}

function wordTasks(pocket: Pocket, language: string): [string, Task][] {
  const deck = readFileSync(`content/brain-train/decks/${language}.txt`, "utf8").split("\n");
  const cards = deck.filter((line, at) => /^\p{L}+$/u.test(line) && at % 10 === 0).slice(0, CARDS);
  const clues = railhead(`clue --lang ${language}`, cards).split("\n");
  const puzzles = cards.map((card, at) => puzzle(card, clues[at]));
  return [
    [`clue_${language}`, lineTask(pocket, "clue", language, cards)],
    [`guess_${language}`, lineTask(pocket, "guess", language, Array<string[]>(5).fill(puzzles).flat())],
  ];
}

/** The same seed gives the same decisions, so the games' times stand in the decisions' ratio. */
function totemsTask(pocket: Pocket): Task {
  const perGame = (json: string) => (JSON.parse(json).seconds * 1000) / TOTEMS_GAMES;
  const command = `simulate totems --games ${TOTEMS_GAMES} --seed 1 --bots ${TOTEMS_BOTS} --threads 1 --json`;
  return {
    native: () => perGame(railhead(command)),
    wasm: () => perGame(pocket.simulate("totems", "en", TOTEMS_BOTS, TOTEMS_GAMES, 1)),
  };
}

function weigh(): typeof MOST_MEGABYTES {
  const folder = mkdtempSync(join(tmpdir(), "railhead-pocket-"));
  try {
    buildPocket(folder);
    return megabytesOf(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function measurePocket(rounds: number): Promise<Findings> {
  const rows: Findings["rows"] = {};
  const goals: Goal[] = [];
  for (const [name, megabytes] of Object.entries(weigh())) {
    const most = MOST_MEGABYTES[name as keyof typeof MOST_MEGABYTES];
    rows[name] = { megabytes };
    goals.push({ name: `pocket_${name}_mb`, says: `Pocket, ${name}: megabytes`, value: megabytes, most });
  }

  const pocket = await engineInNode();
  const tasks = LANGUAGES.flatMap((language) => wordTasks(pocket, language));
  tasks.push(["strong_totems_game", totemsTask(pocket)]);
  for (const [name, { native, wasm }] of tasks) {
    const [native_ms, wasm_ms] = (await interleave(rounds, [native, wasm])).map(median);
    rows[name] = { native_ms, wasm_ms };
    const says = `Pocket, ${name}: time in WebAssembly over native`;
    goals.push({ name: `pocket_${name}_vs_native`, says, value: wasm_ms / native_ms, most: 3 });
  }
  return { title: "Pocket", rows, goals };
}
