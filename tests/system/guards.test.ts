import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Client, openSocket } from "./support/client";
import { gameAfter, startServer } from "./support/fixtures";
import { metric, request, type Caller } from "./support/http";
import { chooseMove, play } from "./support/moves";

const from = (Origin: string): Caller => ({ headers: { Origin } });

test("only the server's own pages may open a socket or make a table", async () => {
  const server = await startServer("--public-url", "https://games.example/night/");
  for (const own of [server.url.slice(0, -1), "https://games.example"]) await openSocket(`${server.url}ws`, from(own));
  for (const other of ["https://other.example", "https://games.example.other.example", "http://127.0.0.1:1", "null"]) {
    await expect(openSocket(`${server.url}ws`, from(other))).rejects.toThrow("403");
    const { status, body } = await request(`${server.url}api/tables`, '{"game":"totems"}', from(other));
    expect([status, JSON.parse(body).error.code]).toEqual([403, "bad_origin"]);
  }
});

test("every answer carries a strict content security policy", async () => {
  const server = await startServer();
  for (const path of ["", "api/info", "no-such-page"]) {
    const { headers } = await request(server.url + path);
    const policy = String(headers["content-security-policy"]);
    const wanted = ["default-src 'self'", "object-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"];
    expect(policy.split("; ")).toEqual(expect.arrayContaining(wanted));
    expect(policy).not.toMatch(/unsafe|\*|http/);
    expect(headers["x-content-type-options"]).toBe("nosniff");
  }
});

test("X-Forwarded-For counts only from the named proxy, and only its last address", async () => {
  const [proxy, stranger] = ["127.0.0.2", "127.0.0.3"];
  const server = await startServer("--trusted-proxy", proxy);
  const limited = async (localAddress: string, forwarded: (at: number) => string) => {
    const ask = (at: number) =>
      request(`${server.url}api/replays/none`, undefined, {
        localAddress,
        headers: { "X-Forwarded-For": forwarded(at) },
      });
    const answers = await Promise.all(Array.from({ length: 100 }, (_, at) => ask(at)));
    return answers.some(({ status }) => status === 429);
  };
  expect(await limited(stranger, (at) => `127.0.1.${at}`)).toBe(true);
  expect(await limited(proxy, (at) => `127.0.1.${at}`)).toBe(false);
  expect(await limited(proxy, (at) => `127.0.1.${at}, 127.0.2.1`)).toBe(true);
});

test("seats, host powers and the owner's list are checked on every request", async () => {
  const server = await startServer();
  const [ann, bob] = await Client.party(server.url, "totems", ["Ann", "Bob"]);
  expect(await bob.ask("start")).toMatchObject({ code: "host_only" });
  expect(await bob.ask("start", { by: ann.state.you[0].member })).toMatchObject({ code: "not_your_seat" });
  await ann.do("start");
  await bob.until(() => bob.state.view);
  const [mover, other] = chooseMove(ann.state) ? [ann, bob] : [bob, ann];
  expect(await other.ask("act", chooseMove(mover.state))).toMatchObject({ code: "not_your_seat" });

  await ann.do("hand_over", { member: bob.state.you[0].member });
  expect(await ann.ask("pause")).toMatchObject({ code: "host_only" });
  const headers = { Authorization: "Bearer wrong" };
  expect((await request(`${server.url}api/owner/tables`, undefined, { headers })).status).toBe(403);
});

test("logs and metrics hold no token, secret word or table code, and the database holds no token", async () => {
  const server = await startServer();
  const both = await gameAfter(server.url, "brain-train", 3, { language: "en" });
  const cards = Object.values(both.state.seats!).flatMap((seat) => (seat as { card: string | null }).card ?? []);
  expect(cards).not.toEqual([]);
  await both.ask("act", { seat: 0, prompt: both.state.prompt, action: { type: cards[0] } });
  await both.ask(both.tokens[0]);
  await play(both);
  const { body: metrics } = await request(`${server.url}metrics`);
  await server.stop();

  // A card may happen to be a word that any server prints.
  const fresh = await startServer();
  const usual = (await request(`${fresh.url}metrics`)).body + (await fresh.stop(), fresh.output);
  for (const secret of [...both.tokens, both.code, ...cards.filter((card) => !usual.includes(card))]) {
    expect(server.output + metrics).not.toContain(secret);
  }
  const stored = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), "latin1"));
  for (const token of both.tokens) expect(stored.join()).not.toContain(token);
});

test("/metrics is Prometheus text, and counts what happens", async () => {
  const server = await startServer();
  const both = await gameAfter(server.url, "brain-train", Infinity);
  const refusals = await metric(server.url, "refusals_total");
  await both.ask("pause");

  const { headers, body } = await request(`${server.url}metrics`);
  expect(headers["content-type"]).toMatch(/^text\/plain; version=0\.0\.4/);
  expect(body).toMatch(/^(# HELP (railhead_[a-z_]+) .+\n# TYPE \2 (counter|gauge)\n\2 [\d.]+\n)+$/);
  expect(await metric(server.url, "open_tables")).toBe(1);
  expect(await metric(server.url, "games_finished_total")).toBe(1);
  expect(await metric(server.url, "refusals_total")).toBe(refusals + 1);
  expect(await metric(server.url, "commits_total")).toBeGreaterThan(5);
});
