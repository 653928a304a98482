// Measures the word bots and the referee against people's associations, through the command line.
//   measure.ts RAILHEAD FOLDER
// FOLDER holds any of routes-L.tsv, associations-L.tsv, party-L.tsv, relatives-L.tsv and referee-L.tsv;
// docs/figures.md describes them.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const [railhead, folder] = process.argv.slice(2);
const fold = (word: string): string => word.replaceAll("ё", "е");

/** None if there is no such file. */
function rowsOf(name: string): string[][] {
  if (!existsSync(`${folder}/${name}.tsv`)) return [];
  const lines = readFileSync(`${folder}/${name}.tsv`, "utf8").split(/\r?\n/);
  return lines.slice(1).flatMap((line) => (line ? [line.split("\t")] : []));
}

function ask(command: string, language: string, lines: string[]): string[] {
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync(railhead, [command, "--lang", language], { input, encoding: "utf8", maxBuffer: Infinity })
    .split("\n")
    .slice(0, lines.length);
}

/** With its 95% Wilson interval. */
function share(hits: boolean[]): string {
  const [n, z] = [hits.length, 1.96];
  const count = hits.filter(Boolean).length;
  const p = count / n;
  const centre = p + z ** 2 / (2 * n);
  const margin = z * Math.sqrt((p * (1 - p)) / n + z ** 2 / (4 * n ** 2));
  const [low, high] = [centre - margin, centre + margin].map((end) =>
    Math.abs((100 * end) / (1 + z ** 2 / n)).toFixed(1),
  );
  return `${(100 * p).toFixed(1)}% (${low} to ${high}), ${count} of ${n}`;
}

/** The attempt on which each route is solved, passing the wrong answers along; Infinity if none. */
function playRoutes(language: string, routes: string[][], attempts: number[]): number[] {
  const games = routes.map(([secret, ...turns]) => ({
    secret: fold(secret),
    turns,
    cells: [..."_______"],
    wrong: [] as string[],
    solved: Infinity,
  }));
  for (const attempt of attempts) {
    const open = games.filter(({ solved }) => solved === Infinity);
    const puzzles = open.map(({ secret, turns, cells, wrong }) => {
      const cell = Number(turns[2 * attempt - 2]) - 1;
      cells[cell] = secret[cell];
      const associations = turns.slice(0, 2 * attempt).filter((_, at) => at % 2 === 1);
      return [cells.join(""), associations.join(" "), wrong.join(" ")].join("\t");
    });
    ask("guess", language, puzzles).forEach((answers, at) => {
      const answer = fold(answers.split(" ")[0]);
      if (answer === open[at].secret) open[at].solved = attempt;
      else open[at].wrong.push(answer);
    });
  }
  return games.map(({ solved }) => solved);
}

function verdicts(language: string, pairs: string[][]): string[] {
  return ask(
    "judge",
    language,
    pairs.map(([secret, word]) => `${secret}\t${word}`),
  ).map((line) => line.split("\t")[0]);
}

/** Each association that could be played alone, as a route of one turn on its letter's first cell. */
function singleClues(people: string[][]): string[][] {
  const sharesStart = (a: string, b: string): boolean => a.includes(b.slice(0, 4)) || b.includes(a.slice(0, 4));
  return people.flatMap(([secret, words]) =>
    words
      .split(" ")
      .filter((word) => word.length >= 3 && fold(secret).includes(fold(word)[0]))
      .filter((word) => !sharesStart(fold(secret), fold(word)))
      .map((word) => [secret, String(fold(secret).indexOf(fold(word)[0]) + 1), word]),
  );
}

function solvedAtOnce(language: string, routes: string[][]): boolean[] {
  return playRoutes(language, routes, [1]).map((attempt) => attempt === 1);
}

function measure(language: string): Record<string, boolean[]> {
  const routes = rowsOf(`routes-${language}`);
  const solved = playRoutes(language, routes, [1, 2]);
  const people = rowsOf(`associations-${language}`);
  const clues = ask(
    "clue",
    language,
    people.map(([secret]) => secret),
  );
  const labelled = rowsOf(`referee-${language}`);
  const labelledAs = (label: string): string[] =>
    verdicts(
      language,
      labelled.filter((pair) => pair[2] === label),
    );
  const human = verdicts(
    language,
    routes.flatMap((route) => [2, 4, 6].map((at) => [route[0], route[at]])),
  );
  const relatives = verdicts(language, rowsOf(`relatives-${language}`));
  const singles = singleClues(people);

  return {
    "guesser: any one association": solvedAtOnce(language, singles),
    "guesser: party clues": solvedAtOnce(language, rowsOf(`party-${language}`)),
    "guesser: solved at attempt 1": solved.map((attempt) => attempt <= 1),
    "guesser: solved within 2": solved.map((attempt) => attempt <= 2),
    "driver: first association is one that people gave": people.map(([, words], at) =>
      fold(words)
        .split(" ")
        .includes(fold(clues[at].split("\t")[1])),
    ),
    "referee: stop pairs stopped": labelledAs("stop").map((verdict) => verdict !== "ok"),
    "referee: pass pairs fouled": labelledAs("pass").map((verdict) => verdict === "foul"),
    "referee: relatives stopped": relatives.map((verdict) => verdict !== "ok"),
    "referee: relatives fouled": relatives.map((verdict) => verdict === "foul"),
    "referee: any one association fouled": verdicts(
      language,
      singles.map(([secret, , word]) => [secret, word]),
    ).map((verdict) => verdict === "foul"),
    "referee: people's associations fouled": human.map((verdict) => verdict === "foul"),
    "referee: people's associations doubted": human.map((verdict) => verdict === "doubt"),
  };
}

for (const language of ["en", "ru"]) {
  for (const [figure, hits] of Object.entries(measure(language)))
    if (hits.length > 0) console.log(`${language}  ${figure.padEnd(52)}${share(hits)}`);
}
