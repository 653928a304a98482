import { webcrypto } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "smol-toml";
import { expect, onTestFinished, test, vi } from "vitest";
import { finished, GENERATED_FOLDER } from "../../tools/generated-files";
import { protocolTypes } from "../../tools/protocol-types";
import { keyringFor, watchersKeyring } from "../../web/src/device/tables";
import { builtInBoards } from "../../web/src/games/totems/workshop/model/files";
import { api } from "../../web/src/protocol/api";
import { Connection } from "../../web/src/protocol/connection";
import type { MemberCommand } from "../../web/src/protocol/messages";
import { setTransport } from "../../web/src/protocol/transport";
import { startServer } from "./support/fixtures";
import { chooseMove } from "./support/moves";
import { RecordingTransport } from "./support/recording-transport";
import { checkerFor, SCHEMA } from "./support/schema";
import { newToken } from "./support/screen";

vi.stubGlobal("crypto", webcrypto);

test("the client's protocol types are those of this server (if not, run scripts/types)", async () => {
  const files = await finished(await protocolTypes(SCHEMA));
  for (const [path, source] of files) expect(readFileSync(path, "utf8"), path).toBe(source);
  expect(readdirSync(`${GENERATED_FOLDER}/constants`)).toHaveLength(files.length - 1);
});

const read = (path: string) => readFileSync(`content/${path}`, "utf8");

const GAMES = [
  {
    game: "brain-train",
    prefix: "BrainTrain",
    tables: [
      { bots: 1, options: { hourglass: true } },
      { bots: 2, options: { mode: "competitive" } },
    ],
    creations: {
      "brain-train-path": read("brain-train/paths/two-normal.toml"),
      "brain-train-deck": `${read("brain-train/decks/en.txt")}\nx\n`,
    },
  },
  {
    game: "totems",
    prefix: "Totems",
    tables: [{ bots: 2, options: {} }],
    creations: { "totems-board": stringify(builtInBoards()[0][1]) },
  },
];

async function connect(code: string, keyring = keyringFor(code)): Promise<Connection> {
  const connection = new Connection(code, keyring);
  onTestFinished(() => connection.close());
  await vi.waitUntil(() => connection.state.value ?? connection.failure.value, { timeout: 30_000 });
  return connection;
}

/** Uses every route of the workshop, and gives the creation's code. */
async function makeCreation(kind: string, file: string): Promise<string> {
  const token = newToken();
  await api.check(kind, file);
  await api.simulate(kind, file, { bots: "normal,normal" });
  await api.unshare((await api.share(null, kind, file, token)).code, token);
  const { code } = await api.share(null, kind, file, token);
  await api.share(code, kind, file, token);
  await api.creation(code);
  return code;
}

/** Two people on one device, some bots and a watcher go from the lobby to the replay. */
async function playGame(game: string, { bots, options }: { bots: number; options: object }, creations: string[]) {
  const { code } = await api.createTable(game, creations);
  const device = await connect(code);
  await connect(code, watchersKeyring(code));
  const state = () => device.state.value!;
  const command = async (fields: MemberCommand) =>
    expect(await device.send({ ...fields, by: state().table.host! }), fields.type).toBeNull();

  for (const name of ["Ann", "Bob", "Ann"]) await device.join(name);
  for (const creation of creations) await command({ type: "use_content", code: creation });
  for (const { kind } of state().table.content) await command({ type: "drop_content", kind });
  for (let bot = 0; bot < bots; bot++) await command({ type: "add_bot", level: "normal" });
  await command({ type: "set_options", options });
  await command({ type: "set_turn_clock", seconds: 600 });
  await command({ type: "chat", text: "Hello" });
  for (const type of ["start", "pause", "resume"] as const) await command({ type });
  while (state().table.stage === "playing") {
    const move = chooseMove(state());
    const refusal = move && (await device.send({ type: "act", ...move }));
    if (!move || refusal?.code === "too_fast") await sleep(20);
  }

  expect(await device.log()).not.toHaveLength(0);
  const [{ replay }] = (await api.history(code, keyringFor(code).all())).history;
  await api.replay(replay);
  await api.knownReplays([replay]);
  await api.openSavedGame(await (await fetch(await api.replayFileUrl(replay))).text());
  await command({ type: "remove", member: state().you[1].member });
}

test.each(GAMES)("all the web client's traffic in $game fits the schema", async (given) => {
  const { game, prefix, tables, creations } = given;
  const server = await startServer("--bot-pace", "0");
  const transport = new RecordingTransport(server.url);
  setTransport(transport);

  const codes = [];
  for (const [kind, file] of Object.entries(creations)) codes.push(await makeCreation(kind, file));
  for (const table of tables) await playGame(game, table, codes);
  await api.kitContents(game, { content: codes.join() });
  await api.kitPages(game, { parts: "manual" });
  await api.ownedTables(server.ownerKey);
  await api.hostStatus(server.ownerKey);
  await api.saveLocker("0123456789ab", "", "text");
  await api.locker("0123456789ab", "");
  await expect(api.replay("none")).rejects.toThrow("no_such_replay");
  await connect("000000");

  const check = checkerFor(prefix);
  const faults = transport.traffic.flatMap(({ definition, value }) => check(definition, value));
  const info = await api.info();
  faults.push(...check("ServerInfo", { ...info, games: info.games.filter(({ id }) => id === game) }));
  expect([...new Set(faults)]).toEqual([]);

  const messages = transport.traffic.map(({ value }) => value as { type?: string; view?: object; events?: object[] });
  const types = messages.map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(["hello", "act", "sync", "update", "reply", "released", "error"]));

  // The check can fail: on a member too many, deep in a game's own part, and on an event that the game lacks.
  const step = messages.find(({ view, events }) => view && events?.length)!;
  expect(check("ServerMessage", { ...step, view: { ...step.view, extra: 1 } })).not.toEqual([]);
  expect(check("ServerMessage", { ...step, events: [{ type: "no_such_event" }] })).not.toEqual([]);
});
