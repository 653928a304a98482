import { h, type ComponentType } from "preact";
import { render } from "preact-render-to-string";
import type { BrainTrain, TrainScene } from "../../web/src/games/brain-train/scene";
import type { PlayProps } from "../../web/src/games/module";
import type {
  BrainTrainLanguageInfo,
  BrainTrainOptions,
  BrainTrainRouteView,
  BrainTrainSeatView,
  BrainTrainStation,
  BrainTrainView,
} from "../../web/src/generated/protocol";

export const OPTIONS: BrainTrainOptions = {
  language: "en",
  mode: "cooperative",
  side: "normal",
  children: false,
  gears: 5,
  hints: 1,
  hourglass: false,
  hourglass_seconds: 60,
  association_seconds: 90,
  hint_seconds: 30,
  referee: "helpful",
  spoken: false,
  topic: null,
  bots_know_deck: false,
};

export const ENGLISH: BrainTrainLanguageInfo = {
  code: "en",
  name: "English",
  letters: "abcdefghijklmnopqrstuvwxyz",
  folds: {},
  lexicon: true,
  deck: true,
  topics: [],
};

const TOLL = { when: "scoring", effect: "lose_gear", attempt: 0, trait: "none", number: 0 } as const;
const STATIONS: BrainTrainStation[] = [
  { ...TOLL, condition: "each_open_vowel" },
  { ...TOLL, condition: "each_hint_used" },
];

/** Ann has opened the D of her word and written DIGGING. */
export const ROUTE: BrainTrainRouteView = {
  number: 1,
  driver: 0,
  team: 0,
  station: 0,
  attempt: 1,
  attempts: 3,
  cells: [null, null, null, { letter: "d", by: "association" }, null, null, null],
  associations: [{ attempt: 1, cell: 3, word: "digging", waived: false }],
  idea: null,
  answers: [],
  proposals: [],
  outcome: "open",
  secret: null,
  foul: null,
  ready: [],
  thoughts: [],
  owed: { attempts: 0, station: 0 },
  doomed: false,
  given_up: false,
  finder: null,
  finders: [],
};

export const TWO_TEAMS = [
  { seats: [0, 2], station: 0, ideas: 0, letters: 1 },
  { seats: [1, 3], station: 0, ideas: 1, letters: 1 },
];

export function sceneOf(view: Partial<BrainTrainView> = {}, rest: Partial<TrainScene> = {}): TrainScene {
  const mode = view.teams?.length === 2 ? "competitive" : "cooperative";
  return {
    setup: {
      options: { ...OPTIONS, mode },
      path: { name: { en: "Line", ru: "Ветка" }, printed: false, side: "normal", stations: STATIONS },
      language: ENGLISH,
      house_rule: null,
    },
    view: {
      phase: "guessing",
      gears: 5,
      teams: [{ seats: [0, 1, 2, 3], station: 0, ideas: 1, letters: 1 }],
      route: ROUTE,
      answering: 0,
      decider: 1,
      hint: null,
      choice: null,
      vote: null,
      hidden: false,
      history: [],
      result: null,
      yet_to_drive: [],
      ...view,
    },
    players: ["Ann", "Bob", "Cat", "Dan"].map((name) => ({ name, bot: false, connected: true })),
    clock: null,
    events: [],
    ...rest,
  };
}

export function seatView(own: Partial<BrainTrainSeatView> = {}): BrainTrainSeatView {
  const empty = { can: [], cells: [], initials: [], hints: [], sendable: [], accusable: [] };
  return { card: "garden", waived: false, glass: null, ...empty, ...own };
}

export function playProps(scene: TrainScene, held: Record<number, Partial<BrainTrainSeatView>>): PlayProps<BrainTrain> {
  const seats = Object.entries(held).map(([seat, own]) => ({ seat: Number(seat), view: seatView(own) }));
  return {
    ...scene,
    seats,
    shared: seats.length > 1,
    prompt: 1,
    act: async () => true,
    attempt: async () => null,
    explain: ({ code }) => code,
  };
}

export function htmlOf<P extends object>(screen: ComponentType<P>, props: P): string {
  return render(h(screen, props));
}

export function textOf<P extends object>(screen: ComponentType<P>, props: P): string {
  return htmlOf(screen, props)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}
