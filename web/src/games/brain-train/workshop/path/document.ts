import type { BrainTrainMode, BrainTrainSide } from "../../../../generated/protocol";
import type { ContentText } from "../../../../i18n/language";
import { ruleOf, settle, type Station } from "./vocabulary";

/** `original` is the rule that a change of mode replaced. It lasts until the station is edited, and no file holds it. */
export type DraftStation = Station & { original?: Station };

/** A path card's file, as docs/content.md describes it. */
export interface PathDoc {
  format: number;
  kind: string;
  name: ContentText;
  mode: BrainTrainMode;
  side: BrainTrainSide;
  printed?: boolean;
  stations: DraftStation[];
}

function suits(station: Station, mode: BrainTrainMode): boolean {
  const [rule, settled] = [ruleOf(station), ruleOf(settle(station, mode))];
  return rule.when === settled.when && rule.condition === settled.condition && rule.effect === settled.effect;
}

/** The card in another mode. A rule that the mode lacks gives way to the nearest, and comes back with its own mode. */
export function inMode(doc: PathDoc, mode: BrainTrainMode): PathDoc {
  const stations = doc.stations.map((station): DraftStation => {
    const original = station.original ?? station;
    return suits(original, mode) ? original : { ...settle(original, mode), original };
  });
  return { ...doc, mode, stations };
}

export function asInFile(doc: PathDoc): PathDoc {
  return { ...doc, stations: doc.stations.map((station) => ({ ...station, original: undefined })) };
}
