/** A turntable is known by the emblem at its hub, since the numbers belong to the pieces. */
import { texts } from "../../i18n/texts";

const EMBLEMS = ["sun", "moon", "star", "rainbow", "fish", "bee", "acorn", "mushroom"] as const;

/** The emblem's picture, for a turntable's place in the board's list. */
export function tableArt(table: number): string {
  return EMBLEMS[table];
}

export function tableName(table: number): string {
  return texts("totems").emblems[EMBLEMS[table]];
}
