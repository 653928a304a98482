import { gzipSync } from "node:zlib";
import { crash } from "./support/brain-train";
import { expect, test } from "./support/fixtures";
import { startNginx } from "./support/nginx";
import { freePort } from "./support/server";

const FIRST_LOAD_BYTES = 200_000;

test("the first load, with every game, is under 200 KB compressed, fonts aside", async ({ phone }) => {
  const ann = await phone("Ann");
  const bodies: Promise<Buffer>[] = [];
  ann.page.on("response", (response) => void (response.url().endsWith(".woff2") || bodies.push(response.body())));
  await ann.open();
  await expect(ann.button("New table")).toHaveCount(2);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(4);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(FIRST_LOAD_BYTES);
});

test("joining and copying a link work without the APIs that plain HTTP lacks", async ({ phone }) => {
  const ann = await phone("Ann");
  await ann.page.addInitScript(`
    for (const api of ["clipboard", "wakeLock", "share"]) delete Navigator.prototype[api];
    for (const api of ["randomUUID", "subtle"]) delete Crypto.prototype[api];`);
  await ann.createTable();
  await ann.press("Invite");
  await ann.press("Copy");
  await expect(ann.spoken).toContainText("Link copied.");
});

test("a whole game is played behind nginx, under HTTPS at a sub-path", async ({ server, party }) => {
  const proxy = { port: await freePort(), path: "/games/railhead/", upstreamPort: server.port };
  const url = `https://127.0.0.1:${proxy.port}${proxy.path}`;
  await server.restart(["--public-url", url]);
  const stopNginx = await startNginx(proxy);
  try {
    const [ann, bob] = await party(["Ann", "Bob"], { url, ignoreHTTPSErrors: true });
    await ann.sees(url.slice(0, -1));
    const secret = await crash([ann, bob]);
    await bob.page.getByRole("link", { name: "Replay" }).click();
    await expect(bob.page.locator(".ticket-word").first()).toHaveText(secret);
    expect(bob.page.url()).toContain(`${url}#/r/`);
  } finally {
    await stopNginx();
  }
});
