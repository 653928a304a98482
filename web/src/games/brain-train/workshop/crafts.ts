import { loadTexts } from "../../../i18n/locales";
import { lookUp, texts } from "../../../i18n/texts";
import type { CraftEntry } from "../../../workshop/craft";
import { DECK, PATH } from "./kinds";

function badStation({ station, reason }: { station: number; reason: string }): string {
  const t = texts("brain-train").pathCraft;
  return `${t.badStation({ station })} ${lookUp(t.stationFaults, reason) ?? ""}`.trim();
}

async function withTexts<Editor>(editor: Promise<Editor>): Promise<Editor> {
  const [loaded] = await Promise.all([editor, loadTexts("brain-train-workshop")]);
  return loaded;
}

export const crafts: CraftEntry[] = [
  {
    kind: DECK,
    text: () => texts("brain-train").deckCraft,
    refusals: () => texts("brain-train").deckCraft.refusals,
    tie: { option: "language", dropped: (name) => texts("brain-train").deckCraft.dropped({ name }) },
    load: () => withTexts(import("./deck")),
  },
  {
    kind: PATH,
    text: () => texts("brain-train").pathCraft,
    refusals: () => ({ bad_station: badStation }),
    tie: { option: "mode", dropped: (name) => texts("brain-train").pathCraft.dropped({ name }) },
    load: () => withTexts(import("./path")),
  },
];
