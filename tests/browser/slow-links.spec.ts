import { Pieces } from "../../web/src/protocol/pieces";
import { Client, openSocket } from "../system/support/client";
import { play } from "../system/support/moves";
import { expect, test } from "./support/fixtures";
import { SlowLink } from "./support/slow-link";
import { board } from "./support/totems";

const JOINING_BYTES = 35_000;

/** A watcher's socket, with the bytes of each whole message and its text. */
async function watch(url: string, table: string, asks: object) {
  const socket = await openSocket(`${url}ws`);
  const pieces = new Pieces();
  const heard: { text: string; bytes: number }[] = [];
  let bytes = 0;
  socket.on("message", (frame: Buffer, isBinary) => {
    bytes += frame.length;
    const text = pieces.add(isBinary ? frame : String(frame));
    if (text === null) return;
    heard.push({ text, bytes });
    bytes = 0;
  });
  socket.on("error", () => undefined);
  socket.send(JSON.stringify({ type: "hello", protocol: 1, table, tokens: [], ...asks }));
  await expect.poll(() => heard.length).toBe(1);
  return heard;
}

test("a phone with nothing cached joins a game of Totems at 10 KB/s", async ({ server, rehearse, phone }) => {
  const rehearsal = await rehearse(["Ann", "Bob"]);
  await rehearsal.playUntil(() => true);
  await rehearsal.startAgain({ board: "frontier" });
  const link = await SlowLink.to(server.port, { bytesASecond: 10_000, roundTripMs: 300 });
  const guest = await phone("Guest", { url: link.url });
  await guest.page.goto(`${link.url}#/t/${rehearsal.code}`, { waitUntil: "commit" });
  await guest.button(guest.words.justWatch).click({ timeout: 150_000 });
  await expect(board(guest)).toBeVisible();
  link.close();
  expect(Math.max(...link.sockets.map(({ bytes }) => bytes))).toBeLessThan(JOINING_BYTES);
});

test("a start, a join and a replay come small to whoever asks, and as plain text to the rest", async ({ server }) => {
  const [players] = await Client.party(server.url, "totems", ["Ann"]);
  await players.join("Боб");
  await players.do("set_options", { options: { board: "frontier" } });
  const both = () => Promise.all([{}, { deflate: true }].map((asks) => watch(server.url, players.code, asks)));

  const waiting = await both();
  await players.do("start");
  await expect.poll(() => waiting.map((heard) => heard.length)).toEqual([2, 2]);
  const starts = waiting.map((heard) => heard[1]);
  const joins = (await both()).map((heard) => heard[0]);
  for (const [plain, deflated] of [starts, joins]) {
    expect(JSON.parse(plain.text).setup.svg).toContain("<svg");
    expect(plain.bytes).toBe(Buffer.byteLength(plain.text));
    expect(deflated.text).toBe(plain.text);
    expect(deflated.bytes).toBeLessThan(JOINING_BYTES);
  }

  await play(players);
  const route = `${server.url}api/replays/${players.state.table.history[0].replay}`;
  const [plain, gzipped] = await Promise.all(
    ["identity", "gzip"].map((encoding) => fetch(route, { headers: { "Accept-Encoding": encoding } })),
  );
  const sizeOf = ({ headers }: Response) => Number(headers.get("Content-Length"));
  expect(sizeOf(gzipped)).toBeLessThan(sizeOf(plain) / 4);
  expect(await gzipped.text()).toBe(await plain.text());
});
