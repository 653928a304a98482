import { texts } from "../../i18n/texts";
import type { GameModule } from "../module";
import { announce } from "./announce";
import { Cover } from "./cover";
import { feelings } from "./feelings";
import { nextGoal } from "./goals";
import { isHeadline } from "./headlines";
import { CheatSheet } from "./learn/cheat-sheet";
import { Manual } from "./learn/manual";
import { Options } from "./options";
import { Play } from "./play/play";
import { ReplayFrame } from "./replay-frame";
import type { Totems } from "./scene";
import { sound } from "./sounds";
import { story } from "./story";
import "./styles/index.css";
import { Summary } from "./summary";
import { AnimalsToggle, rememberedOptions } from "./theme-choice";
import { Tv } from "./tv";
import { crafts } from "./workshop/crafts";

const totems: GameModule<Totems> = {
  text: () => texts("totems"),
  firstOptions: rememberedOptions,
  practice: { bots: ["normal"], options: {} },
  Cover,
  BoxOptions: AnimalsToggle,
  Options,
  Play,
  Tv,
  Summary,
  ReplayFrame,
  Manual,
  CheatSheet,
  announce,
  isHeadline,
  asks(held, { view }) {
    if (held.view.can.length === 0) return null;
    return view.phase === "freeze" ? "urgent" : "turn";
  },
  sound,
  feelings,
  story,
  finaleMs: 5200,
  crafts,
  kitParts: () => texts("totems").kitParts,
  recap: (summary) => texts("totems").summary.rounds({ count: summary.rounds }),
  statistics(games) {
    if (games.length === 0) return [];
    const t = texts("totems").summary;
    return [
      { label: t.shortestGame, value: t.rounds({ count: Math.min(...games.map(({ summary }) => summary.rounds)) }) },
    ];
  },
  achievements: {
    all: () => Object.entries(texts("totems").achievements).map(([id, title]) => ({ id, title })),
    earned: ({ feats }, seats) => (seats ?? []).flatMap((seat) => feats?.[seat] ?? []),
  },
  nextGoal,
};

export default totems;
