import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { megabytesOf, MOST_MEGABYTES } from "../../tools/pocket/built";
import { engineInNode } from "../../tools/pocket/node-engine";
import type { Pocket } from "../../web/src/pocket/worker/engine";
import { BINARY, ENVIRONMENT } from "../browser/support/server";
import { BUILT } from "./support/build";

const SEED = 7;

let pocket: Pocket;
test.beforeAll(async () => void (pocket = await engineInNode()));

for (const [game, language, bots, games] of [
  ["totems", "en", "random,peaceful,normal,normal", 500],
  ["totems", "en", "strong,normal", 4],
  ["brain-train", "en", "strong,normal,easy", 3],
  ["brain-train", "ru", "strong,normal,easy", 3],
] as const) {
  test(`${game} in ${language} among ${bots} has the same figures and checksum natively and in WebAssembly`, () => {
    const command = `simulate ${game} --lang ${language} --bots ${bots} --games ${games} --seed ${SEED} --json`;
    const native = JSON.parse(execFileSync(BINARY, command.split(" "), { encoding: "utf8", env: ENVIRONMENT }));
    const wasm = JSON.parse(pocket.simulate(game, language, bots, games, SEED));
    expect(native.games).toBe(games);
    expect({ ...wasm, seconds: 0 }).toEqual({ ...native, seconds: 0 });
  });
}

test("the engine, the lexicons, the site and the single file keep to their sizes", () => {
  for (const [name, megabytes] of Object.entries(megabytesOf(BUILT)))
    expect.soft(megabytes, name).toBeLessThanOrEqual(MOST_MEGABYTES[name as keyof typeof MOST_MEGABYTES]);
});
