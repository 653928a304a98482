/** Which achievement to suggest next, and a table for it. Whether a game earns it is for the engine to say. */
import { BrainTrainLimits, type BrainTrainAchievement, type BrainTrainOptions } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import type { Goal, NextTable } from "../module";
import type { BrainTrain } from "./scene";

type SetUp = Partial<BrainTrainOptions>;

const SPARE_GEARS: SetUp = { gears: BrainTrainLimits.max_gears };
const SPARE_HINTS: SetUp = { hints: BrainTrainLimits.max_hints };
const HARD_AND_TIMED: SetUp = { side: "hard", hourglass: true };

/** The easiest first. */
const SET_UPS: Record<BrainTrainAchievement, SetUp> = {
  win: SPARE_GEARS,
  gears_3: SPARE_GEARS,
  hints_1: SPARE_HINTS,
  gears_4: SPARE_GEARS,
  hints_2: SPARE_HINTS,
  gears_5: SPARE_GEARS,
  hourglass: { hourglass: true },
  hard: { side: "hard" },
  hard_gears_3: { side: "hard", ...SPARE_GEARS },
  hard_hints_1: { side: "hard", ...SPARE_HINTS },
  hard_hourglass: HARD_AND_TIMED,
  hard_hourglass_start_4: { ...HARD_AND_TIMED, gears: 4 },
  hard_hourglass_start_3: { ...HARD_AND_TIMED, gears: 3 },
};

function changesNeeded(setUp: SetUp, options: BrainTrainOptions): number {
  return Object.entries(setUp).filter(([name, value]) => options[name as keyof SetUp] !== value).length;
}

/** The nearest needs the fewest changes to the table. A table's own path card fixes its mode and its side. */
export function nextGoal(earned: string[], { options, custom }: NextTable<BrainTrain>): Goal<BrainTrain> | null {
  const ownPath = custom.includes("brain-train-path");
  if (ownPath && options.mode !== "cooperative") return null;
  const ids = Object.keys(SET_UPS) as BrainTrainAchievement[];
  const open = ids.filter((id) => !earned.includes(id) && !(ownPath && SET_UPS[id].side));
  // Every other achievement includes a win.
  const candidates = open.includes("win") ? (["win"] as const) : open;
  const distance = (id: BrainTrainAchievement) => changesNeeded(SET_UPS[id], options);
  const fewest = Math.min(...candidates.map(distance));
  const id = candidates.find((candidate) => distance(candidate) === fewest);
  if (!id) return null;
  const changes: SetUp = ownPath ? SET_UPS[id] : { mode: "cooperative", ...SET_UPS[id] };
  return { id, title: texts("brain-train").box.achievements[id], changes };
}
