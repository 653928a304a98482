import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { BINARY, endProcess, ENVIRONMENT, freePort } from "../browser/support/server";
import { gameAfter, railhead, scratchFile, startServer, tryToServe } from "./support/fixtures";
import { request, requestJson } from "./support/http";

const COMMANDS = "serve simulate judge guess clue daily deck check print replay backup prune migrate schema".split(" ");
const BOARD = "content/totems/frontier/board.toml";

const run = (command: string, input = "") => railhead(command.split(" ").filter(Boolean), { input });
const fieldsOf = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

describe("every command", () => {
  test.each(COMMANDS)("%s is listed, and has help with an example", (command) => {
    expect(run("--help").stdout).toMatch(new RegExp(`^ +${command} `, "m"));
    const example = new RegExp(`^Example: .*railhead ${command}`, "m");
    expect(run(`${command} --help`)).toEqual({ status: 0, stdout: expect.stringMatching(example), stderr: "" });
  });

  test.each([
    "",
    "dance",
    "judge",
    "judge --lang xx",
    "serve --host 127.0.0.1 --port 70000",
    "prune --data none --keep-days soon",
    "simulate chess --bots normal,normal",
    "simulate totems --bots normal",
    "simulate totems --bots normal,genius",
    "simulate totems --bots normal,normal --games 0",
    "print chess --lang en --out none/kit.pdf",
  ])("bad usage exits with 2 and explains on stderr: railhead %s", (command) => {
    expect(run(command)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
  });

  test.each([
    "deck none/file --lang en",
    "check none/file",
    "replay none/file",
    "prune --data none/file",
    "print totems --lang en --out none/file",
  ])("bad input exits with 1 and names the file: railhead %s", (command) =>
    expect(run(command)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("none/file") }),
  );

  test("--version gives the program's, the protocol's and the formats' versions", () => {
    const { status, stdout } = run("--version");
    expect(status).toBe(0);
    for (const part of [
      /^railhead \d+\.\d+\.\d+/,
      /protocol\D+\d/i,
      /database\D+2\b/i,
      /saved.game\D+\d/i,
      /content\D+\d/i,
    ])
      expect(stdout).toMatch(part);
  });
});

describe("serve", () => {
  async function serveWith(variables: object, flags: string[] = []): Promise<void> {
    const env = { ...ENVIRONMENT, XDG_DATA_HOME: scratchFile("home"), ...variables };
    const child = spawn(BINARY, ["serve", "--host", "127.0.0.1", ...flags], { env });
    onTestFinished(() => endProcess(child, "SIGKILL"));
    await once(child.stdout, "data");
  }

  test("takes its flags from RAILHEAD_* variables", async () => {
    const [port, data, url] = [await freePort(), scratchFile("data"), "https://games.example/night/"];
    await serveWith({ RAILHEAD_PORT: port, RAILHEAD_DATA: data, RAILHEAD_PUBLIC_URL: url });
    expect(await requestJson(`http://127.0.0.1:${port}/night/api/info`)).toMatchObject({ url });
    expect(existsSync(`${data}/railhead.db`)).toBe(true);
  });

  test("prefers a flag to its variable", async () => {
    const port = await freePort();
    await serveWith({ RAILHEAD_PORT: await freePort() }, ["--port", String(port)]);
    expect((await request(`http://127.0.0.1:${port}/healthz`)).body).toBe("ok\n");
  });

  test("says what to do about a busy port", async () => {
    const { port } = await startServer();
    const advice = expect.stringMatching(new RegExp(`port ${port} is busy.*--port`));
    expect(tryToServe("--data", scratchFile("data"), port)).toEqual({ status: 1, stdout: "", stderr: advice });
  });
});

describe("words", () => {
  test("judge answers each line with a verdict and a reason", () => {
    const verdicts = (language: string, input: string) =>
      fieldsOf(run(`judge --lang ${language}`, input).stdout).map(([verdict]) => verdict);
    expect(verdicts("en", "garden\tflower\ngarden\tgardens\n")).toEqual(["ok", "foul"]);
    expect(verdicts("ru", "дорога\tгараж\nдорога\tдорожный\n")).toEqual(["ok", "foul"]);
    expect(run("judge --lang en", "garden\tgardens\n").stdout).toMatch(/^foul\t.+\n$/);
  });

  test("guess fits the open cells and leaves out wrong answers", () => {
    const guesses = run("guess --lang ru", "д___г__\tдвижение гараж\tдолг\n").stdout.trim().split(" ");
    expect(guesses).toContain("дорога");
    expect(guesses.filter((word) => !/^д...г/.test(word))).toEqual([]);
  });

  test("guess and clue take the house rule's long words", () => {
    expect(run("guess --lang en", "b________\tcaterpillar\n").stdout.split(/\s/)).toContain("butterfly");
    const [turns] = fieldsOf(run("clue --lang en", "butterfly\n").stdout);
    for (const at of [0, 2, 4]) expect(turns[at + 1][0]).toBe("butterfly"[Number(turns[at]) - 1]);
    expect(run("clue --lang en --letters 4-7", "butterfly\n").status).toBe(1);
    expect(run("clue --lang en --letters 2-20", "butterfly\n").status).toBe(2);
  });

  test("clue gives three turns, each beginning with the letter of its own cell", () => {
    const [turns] = fieldsOf(run("clue --lang en", "garden\n").stdout);
    expect(turns).toHaveLength(6);
    expect(new Set([turns[0], turns[2], turns[4]]).size).toBe(3);
    for (const at of [0, 2, 4]) expect(turns[at + 1][0]).toBe("garden"[Number(turns[at]) - 1]);
  });

  test("deck prints the usable words in order, and says what it left out", () => {
    const usable = "garden\nbridge\ncastle\nforest\nisland\nmarket\npencil\nrabbit\nwinter\n";
    const file = scratchFile("words.txt", `Window\nhippopotamus\n${usable}window\nдорога\n`);
    const { status, stdout, stderr } = run(`deck ${file} --lang en`);
    expect([status, stdout]).toEqual([0, `window\n${usable}`]);
    for (const word of ["hippopotamus", "window", "дорога"]) expect(stderr).toContain(word);
  });
});

describe("files", () => {
  test("check passes sound content, and names the file and line of a fault", () => {
    expect(run(`check ${BOARD} content/brain-train/paths/two-normal.toml`).status).toBe(0);
    const broken = scratchFile("broken.toml", "format = 1\nkind = \n");
    const { status, stdout, stderr } = run(`check ${broken} ${BOARD}`);
    expect(status).toBe(1);
    expect(stderr).toContain(`${broken}:2`);
    expect(stdout).toContain(`${BOARD}: ok`);
  });

  test.each(["brain-train", "totems"])("replay tells a game of %s, and refuses it cut short", async (game) => {
    const server = await startServer();
    const { state } = await gameAfter(server.url, game, Infinity);
    const saved = await requestJson<{ steps: object[] }>(
      `${server.url}api/replays/${state.table.history[0].replay}/file`,
    );
    const replay = (file: object) => run(`replay ${scratchFile("game.json", JSON.stringify(file))}`);
    expect(replay(saved)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Ann[^]*Bob/) });
    expect(replay({ ...saved, steps: saved.steps.slice(0, -1) })).toMatchObject({ status: 1, stdout: "" });
    expect(replay({ ...saved, format: 999 })).toMatchObject({ status: 1, stderr: expect.stringContaining("newer") });
  });

  test.each(["brain-train --lang ru", "totems --lang en"])("print %s writes a PDF", (kit) => {
    const file = scratchFile("kit.pdf");
    expect(run(`print ${kit} --out ${file}`).status).toBe(0);
    expect(readFileSync(file, "latin1")).toMatch(/^%PDF-[^]*%%EOF\s*$/);
  });

  test("print counts the pages of the parts asked for, and lists the parts for a name that it lacks", () => {
    const print = (parts: string) => run(`print totems --lang en --parts ${parts} --out ${scratchFile("kit.html")}`);
    expect(print("pieces,cheat_sheets").stderr).toMatch(/^6 pages: cheat_sheets 4, pieces 2\./);
    expect(print("dice")).toMatchObject({ status: 2, stderr: expect.stringContaining("manual, cheat_sheets, board") });
  });

  test("print without rsvg-convert says how to print from a browser", () => {
    const file = scratchFile("kit.pdf");
    const words = ["print", "totems", "--lang", "en", "--out", file];
    const { status, stderr } = railhead(words, { env: { PATH: "/none" } });
    expect([status, existsSync(file)]).toEqual([1, false]);
    expect(stderr).toContain("--out kit.html");
  });
});

describe("simulate", () => {
  const figures = (command: string) => ({ ...JSON.parse(run(`simulate ${command} --json`).stdout), seconds: 0 });

  test.each(["totems --games 2000 --bots normal,random,random", "brain-train --games 6 --bots normal,easy"])(
    "a seed gives the same result on any number of threads: %s",
    (command) => {
      const alone = figures(`${command} --seed 7 --threads 1`);
      for (const threads of [2, 5]) expect(figures(`${command} --seed 7 --threads ${threads}`)).toEqual(alone);
      expect({ ...figures(`${command} --seed 8`), seed: 7 }).not.toEqual(alone);
    },
  );

  test("Totems wins are listed in the order of --bots", () => {
    const { games, wins, wins_by_side, rounds } = figures("totems --games 1000 --seed 1 --bots random,normal");
    expect([games, wins[0] + wins[1], Object.keys(wins_by_side).length]).toEqual([1000, 1000, 2]);
    expect(wins[1]).toBeGreaterThan(wins[0]);
    expect(rounds.p99).toBeGreaterThan(rounds.median);
  });
});

describe("daily", () => {
  test.each(["en", "ru"])("prints the published line in %s, and the same a cycle later", (language) => {
    const published = readFileSync(`content/brain-train/daily/${language}/2027-01.txt`, "utf8").split("\n");
    const rows = published.filter((row) => row.startsWith("2027-01-04")).map((row) => row.split(/[ :]/).slice(1, 8));
    expect(rows).toHaveLength(5);
    expect(fieldsOf(run(`daily --lang ${language} --date 2027-01-04`).stdout)).toEqual(rows);
    expect(fieldsOf(run(`daily --lang ${language} --date 2028-01-10`).stdout)).toEqual(rows);
  });

  test("refuses a day that the calendar lacks, and a language with no lines", () => {
    expect(run("daily --lang en --date 2027-02-29")).toMatchObject({ status: 2, stdout: "" });
    expect(run("daily --lang de --date 2027-01-04")).toMatchObject({ status: 1, stdout: "" });
  });
});
