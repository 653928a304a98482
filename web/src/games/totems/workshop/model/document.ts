/** A board's file with its theme and packs inline, as docs/content.md describes it. */
import type {
  TotemsChanceCard,
  TotemsKind,
  TotemsRewards,
  TotemsSideTheme,
  TotemsTheme,
} from "../../../../generated/protocol";
import type { ContentText } from "../../../../i18n/language";
import type { Edit } from "../../../../workshop/craft";
import type { Point } from "../../board/geometry";

export interface SpaceDoc {
  id: string;
  kind?: TotemsKind;
  piece?: number;
  shortcut?: number;
  at: Point;
  next: string[];
}

export interface TurntableDoc {
  at: Point;
  radius: number;
  lanes: string[][];
}

export interface SceneryDoc {
  art: string;
  at: Point;
  size: number;
}

export interface LandDoc {
  colour: string;
  outline: Point[];
}

export type CardDoc = Omit<TotemsChanceCard, "spaces"> & { spaces?: number };

export type ThemeDoc = Omit<TotemsTheme, "sides"> & { sides: TotemsSideTheme[] };

export interface BoardDoc {
  format: number;
  kind: string;
  name: ContentText;
  width: number;
  height: number;
  corners: Point[];
  spaces: SpaceDoc[];
  turntables: TurntableDoc[];
  scenery: SceneryDoc[];
  lands?: LandDoc[];
  /** A colour for each leg of the journey. */
  roads?: string[];
  theme: ThemeDoc;
  chance: { cards: CardDoc[] }[];
  rewards: TotemsRewards;
}

/** What every part of the editor is given. */
export interface Editing {
  board: BoardDoc;
  edit: Edit<BoardDoc>;
}
