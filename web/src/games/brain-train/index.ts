import "./styles/railway.css";
import "./styles/board.css";
import "./styles/steps.css";
import "./styles/summary.css";
import "./styles/tv.css";
import "./styles/finale.css";
import "./styles/moments.css";
import "./styles/endings.css";
import { BrainTrainLimits } from "../../generated/protocol";
import { loadTexts } from "../../i18n/locales";
import { texts } from "../../i18n/texts";
import type { GameModule } from "../module";
import { announce, isHeadline } from "./announce";
import { Cover } from "./art/cover";
import { feelings } from "./feelings";
import { story } from "./finale/story";
import { TvFinale } from "./finale/tv-finale";
import { nextGoal } from "./goals";
import { withoutBots } from "./languages";
import { CheatSheet, Manual } from "./manual";
import { ENDING_MS } from "./moments/moment";
import { Options } from "./options";
import { Play } from "./play";
import { playRefusals } from "./refusals";
import { ReplayFrame } from "./replay-frame";
import type { BrainTrain } from "./scene";
import { Entrance } from "./solo/entrance";
import { sound } from "./sounds";
import { recap, statistics } from "./statistics";
import { asks } from "./steps/turn";
import { Summary } from "./summary";
import { Tv } from "./tv";
import { withCardLanguage } from "./word";
import { lobbyNotes } from "./word-options";
import { crafts } from "./workshop/crafts";

async function loadSoloPages() {
  const [{ SoloPages }] = await Promise.all([import("./solo/pages"), loadTexts("brain-train-solo")]);
  return SoloPages;
}

const brainTrain: GameModule<BrainTrain> = {
  text: () => ({ ...texts("brain-train").box, refusals: playRefusals() }),
  firstOptions: (language) => ({ language }),
  practice: {
    bots: ["strong", "strong"],
    options: { gears: BrainTrainLimits.max_gears, hints: BrainTrainLimits.max_hints },
  },
  withoutBots,
  lobbyNotes,
  Cover,
  Options,
  Play: withCardLanguage(Play),
  Tv: withCardLanguage(Tv),
  Summary: withCardLanguage(Summary),
  TvSummary: withCardLanguage(TvFinale),
  ReplayFrame: withCardLanguage(ReplayFrame),
  Manual,
  CheatSheet,
  announce,
  isHeadline,
  hidesBoard: (view) => view.hidden,
  asks,
  feelings,
  story,
  sound,
  finaleMs: ENDING_MS,
  solo: { Entrance, loadPages: loadSoloPages },
  nextGoal,
  crafts,
  kitParts: () => texts("brain-train").kitParts,
  recap,
  statistics,
  achievements: {
    all: () => Object.entries(texts("brain-train").box.achievements).map(([id, title]) => ({ id, title })),
    earned: (summary) => [...summary.achievements],
  },
};

export default brainTrain;
