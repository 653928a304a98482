// The benchmark that scripts/bench runs. README.md gives its method.
import { parseArgs } from "node:util";
import { TABLES } from "./load";
import { measureBots } from "./parts/bots";
import { measureCost } from "./parts/cost";
import { measureIdle } from "./parts/idle";
import { measurePostgres } from "./parts/postgres";
import { measureScale } from "./parts/scale";
import { measureSimulation } from "./parts/simulation";
import { measureStartUp } from "./parts/start-up";
import { asJson, asText, type Findings } from "./report";
import { sampleTotems } from "./sample";
import { startRailhead } from "./servers/railhead";

const { quick, json } = parseArgs({ options: { quick: { type: "boolean" }, json: { type: "boolean" } } }).values;
const findings: Findings[] = [];

function step<T>(doing: string, work: () => Promise<T>): Promise<T> {
  console.error(`==> [${process.uptime().toFixed(0)} s] ${doing}`);
  return work();
}

async function part(name: string, measure: () => Promise<Findings>): Promise<void> {
  findings.push(await step(`Measuring ${name}`, measure));
}

// Leaving through exit() stops the servers and removes their data.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

await part("the simulator", () => measureSimulation(quick ? { rounds: 3, seconds: 0.5 } : { rounds: 5, seconds: 1.5 }));
const { gameMoves, update } = await step("Playing sample games", sampleTotems);
const railhead = await step(`Seating ${TABLES} tables`, () => startRailhead(TABLES, gameMoves));
await part("cost", () =>
  measureCost(railhead, update, quick ? { rounds: 3, seconds: 1.5 } : { rounds: 5, seconds: 5 }),
);

if (!quick) {
  const large = await step(`Seating ${10 * TABLES} tables`, () => startRailhead(10 * TABLES, gameMoves));
  await part("scale", () => measureScale(railhead, large, { rounds: 3, seconds: 7.5 }));
  await part("idle tables", () => measureIdle(large));
  await large.stop();
  await part("bots", () => measureBots(railhead, { rounds: 3, seconds: 6 }));
  await part("start-up", measureStartUp);
  if (process.env.RAILHEAD_TEST_PG_CTL) await part("PostgreSQL", () => measurePostgres(gameMoves));
}

process.stdout.write(`${json ? asJson(findings) : asText(findings)}\n`, () => process.exit());
