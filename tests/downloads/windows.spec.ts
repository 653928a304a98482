import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { picker, playAmongBots, startGame } from "../browser/support/brain-train";
import { test as base, expect } from "../browser/support/fixtures";
import { BINARY } from "../browser/support/server";
import { pawn, playToTheEnd } from "../browser/support/totems";
import { printThroughBrowser, readPdf } from "../browser/support/workshop";
import { Windows, WindowsServer } from "./wine";

let windows: Windows;
let openedByBrowser: string;

const test = base.extend({
  server: async ({}, use) => {
    const server = await WindowsServer.doubleClick(windows);
    await use(server);
    await server.dispose();
  },
});

test.beforeAll(() => {
  test.setTimeout(300_000);
  windows = new Windows();
  // This Windows' browser only writes down the address that it is given.
  openedByBrowser = join(windows.drive, "opened.txt");
  const browser = String.raw`C:\windows\system32\cmd.exe /c echo %1>C:\opened.txt`;
  windows.runTool("reg", "add", String.raw`HKCR\http\shell\open\command`, "/ve", "/d", browser, "/f");
});

test.afterAll(() => windows.shutDown());

test("a double click opens the browser on the QR code, explains the firewall, and keeps data in LOCALAPPDATA", async ({
  server,
  phone,
}) => {
  const opened = () => (existsSync(openedByBrowser) ? readFileSync(openedByBrowser, "utf8").trim() : "");
  await expect.poll(opened).toContain(`:${server.port}/#/host/`);
  const host = await phone("Host");
  await host.open(new URL(opened()).hash);
  await expect(host.page.locator("svg.qr").first()).toBeVisible();

  expect(server.output).toContain("брандмауэр");
  expect(server.output).toContain(String.raw`Маша\AppData\Local\Railhead`);
  expect(existsSync(join(windows.data, "railhead.db"))).toBe(true);
});

test("a second Railhead gets neither the data folder nor the port", ({ server }) => {
  const place = ["serve", "--host", "127.0.0.1", "--port", String(server.port)];
  expect(windows.railhead(place).stderr).toContain("another Railhead is using it");
  expect(windows.railhead([...place, "--data", "C:\\другая"]).stderr).toContain("is busy");
});

test("Totems is played to the end, across a kill", async ({ server, phone }) => {
  const ann = await phone("Ann");
  await ann.createTable("Totems 'n' Towers");
  await ann.addBots(1);
  await ann.press("Start the game");
  await expect(pawn(ann, 0)).toBeVisible();
  await expect(ann.page.locator(".tt-controls button:enabled").first()).toBeVisible();

  // The game waits for Ann, so its view is the same after the kill.
  const views = () => ann.received.flatMap((message) => JSON.parse(message).view ?? []);
  const [before, count] = [views().at(-1), views().length];
  await server.restart();
  await expect.poll(() => views().length).toBeGreaterThan(count);
  expect(views().at(-1)).toEqual(before);
  await playToTheEnd([ann]);
});

test("Brain Train is played to the end in Russian, across a kill", async ({ server, party }) => {
  const [anya] = await party(["Аня"], { language: "ru" });
  await anya.addBots(2);
  await startGame(anya);
  await expect(picker(anya)).toBeVisible();
  await server.restart();
  await anya.page.reload();
  await playAmongBots(anya);
  await anya.sees(/конечной|крушение|разбился/i);
});

test("Ctrl+C stops it cleanly", async ({ server }) => {
  process.kill(server.pid, "SIGINT");
  await expect.poll(() => server.output).toContain("Stopping");
  await expect.poll(() => existsSync(join(windows.data, "railhead.db-wal"))).toBe(false);
});

test("the commands read Cyrillic paths and text, and play as they do on Linux", () => {
  writeFileSync(
    join(windows.drive, "слова.txt"),
    "дорога ракета планета звезда комета орбита спутник луна солнце космос".replaceAll(" ", "\r\n"),
  );
  expect(windows.railhead(["deck", "C:\\слова.txt", "--lang", "ru"]).stdout).toMatch(/^дорога\nракета\n/);
  expect(windows.railhead(["judge", "--lang", "ru"], "дорога\tдорожный\n").stdout).toMatch(/^foul\tУ него/);

  const simulation = ["simulate", "totems", "--games", "300", "--bots", "normal,random", "--json"];
  const checksum = (json: string) => JSON.parse(json).checksum;
  expect(checksum(windows.railhead(simulation).stdout)).toBe(checksum(execFileSync(BINARY, simulation).toString()));
});

test("the workshop reads a workbook, and lays out a kit for the browser to print", async ({
  server,
  request,
  phone,
}) => {
  const data = readFileSync("tests/fuzz/seeds/list.xlsx");
  const checked = await request.post(`${server.url}api/workshop/check?kind=brain-train-deck`, { data });
  expect((await checked.json()).details.words.length).toBeGreaterThan(0);

  const ann = await phone("Ann");
  await ann.open("#/workshop");
  await ann.press("Print and play", ann.page.getByRole("region", { name: "Totems" }));
  const count = await ann.sheet.getByText(/^\d+ pages on/).textContent();
  const printed = await printThroughBrowser(ann);
  expect(readPdf("pdfinfo", printed)).toMatch(new RegExp(`Pages: +${parseInt(count!)}\\n`));
  expect(readPdf("pdffonts", printed)).toContain("Podkova-ExtraBold");

  const print = (out: string) => windows.railhead(["print", "totems", "--lang", "ru", "--out", out]);
  expect(print("C:\\kit.pdf")).toMatchObject({ status: 1, stderr: expect.stringContaining("--out kit.html") });
  expect(print("C:\\набор.html").status).toBe(0);
  expect(readFileSync(join(windows.drive, "набор.html"), "utf8")).toContain("Памятка");
});
