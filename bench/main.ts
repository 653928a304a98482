// The benchmark that scripts/bench runs. README.md gives its method.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { ENGINE_FOLDER } from "../tools/pocket/sources";
import { TABLES } from "./load";
import { measureBots } from "./parts/bots";
import { measureBrainTrain } from "./parts/brain-train";
import { measureCost } from "./parts/cost";
import { measureIdle } from "./parts/idle";
import { measurePocket } from "./parts/pocket";
import { measurePostgres } from "./parts/postgres";
import { measureScale } from "./parts/scale";
import { measureSiege } from "./parts/siege";
import { measureSimulation } from "./parts/simulation";
import { measureStartUp } from "./parts/start-up";
import { measureTv } from "./parts/tv";
import { asJson, asText, type Findings } from "./report";
import type { Plan } from "./rounds";
import { sampleTotems } from "./sample";
import { startRailhead } from "./servers/railhead";

const { quick, json, only } = parseArgs({
  options: { quick: { type: "boolean" }, json: { type: "boolean" }, only: { type: "string" } },
}).values;

function step<T>(doing: string, work: () => Promise<T>): Promise<T> {
  console.error(`==> [${process.uptime().toFixed(0)} s] ${doing}`);
  return work();
}

/** A step that runs once, when a part first needs it. */
function shared<T>(doing: string, work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= step(doing, work));
}

const sample = shared("Playing sample games", sampleTotems);
const seated = (tables: number) =>
  shared(`Seating ${tables} tables`, async () => startRailhead(tables, (await sample()).gameMoves));
const usual = seated(TABLES);
const large = seated(10 * TABLES);

const plan = (full: Plan, quickSeconds: number): Plan => (quick ? { rounds: 3, seconds: quickSeconds } : full);

const parts: Record<string, () => Promise<Findings>> = {
  simulation: () => measureSimulation(plan({ rounds: 5, seconds: 1.5 }, 0.5)),
  cost: async () => measureCost(await usual(), (await sample()).update, plan({ rounds: 5, seconds: 5 }, 1.5)),
  scale: async () => measureScale(await usual(), await large(), plan({ rounds: 3, seconds: 7.5 }, 2.5)),
  idle: async () => measureIdle(await large()),
  bots: async () => measureBots(await usual(), { rounds: 3, seconds: 6 }),
  "brain-train": async () => measureBrainTrain(await usual(), plan({ rounds: 3, seconds: 10 }, 4)),
  siege: measureSiege,
  "start-up": measureStartUp,
  pocket: () => measurePocket(quick ? 1 : 3),
  tv: () => measureTv(plan({ rounds: 5, seconds: 10 }, 6), process.env.RAILHEAD_RELEASED_BIN),
  postgres: async () => measurePostgres((await sample()).gameMoves, quick ? 4 : 15),
};
if (!process.env.RAILHEAD_TEST_PG_CTL) delete parts.postgres;
if (!existsSync(ENGINE_FOLDER)) delete parts.pocket;

const known = Object.keys(parts);
const wanted = only?.split(",") ?? (quick ? ["simulation", "cost"] : known);
const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  const remedies: Record<string, string> = {
    postgres: "run it under scripts/with-postgres",
    pocket: "build the WebAssembly engine first, as docs/pocket.md says",
  };
  const advice = remedies[unknown] ?? `choose from ${known.join(", ")}`;
  console.error(`railhead: there is no part "${unknown}"; ${advice}`);
  process.exit(2);
}

// Leaving through exit() stops the servers and removes their data.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const findings: Findings[] = [];
for (const name of known.filter((one) => wanted.includes(one)))
  findings.push(await step(`Measuring ${name}`, parts[name]));

process.stdout.write(`${json ? asJson(findings) : asText(findings)}\n`, () => process.exit());
