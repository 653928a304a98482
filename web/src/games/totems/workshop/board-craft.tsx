import "./workshop.css";
import { stringify } from "smol-toml";
import type { TotemsBoardDetails, TotemsFigures } from "../../../generated/protocol";
import { pickText } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { api } from "../../../protocol/api";
import type { Craft } from "../../../workshop/craft";
import { inBothLanguages } from "../../../workshop/fields";
import { pictureUrl } from "../../../workshop/files";
import { savedToml } from "../../../workshop/toml";
import { BOARD, USUAL_BOARD } from "./kinds";
import { BoardEditor } from "./editor";
import { simulation } from "./figures";
import type { BoardDoc } from "./model/document";
import { builtInBoards, openBoard } from "./model/files";

const BARE_GROUND: Partial<BoardDoc> = {
  width: 2400,
  height: 1600,
  corners: [
    [208, 1392],
    [208, 208],
    [2192, 208],
    [2192, 1392],
  ],
  spaces: [{ id: "start", kind: "start", at: [600, 1360], next: [] }],
  turntables: [],
  scenery: [],
  lands: [],
};

/** Even a board from nothing needs a theme and cards to begin with, so it borrows the usual ones. */
function starters() {
  const name = inBothLanguages(texts("totems-workshop").myBoard);
  const boards = builtInBoards();
  const [, usual] = boards.find(([id]) => id === USUAL_BOARD)!;
  return [
    { title: texts("totems-workshop").blank, make: () => ({ ...usual, ...BARE_GROUND, name }) },
    ...boards.map(([id, board]) => ({
      title: pickText(board.name),
      printOptions: id === USUAL_BOARD ? undefined : { board: id },
      make: () => ({ ...board, name }),
    })),
  ];
}

const board: Craft<BoardDoc, TotemsBoardDetails, TotemsFigures> = {
  extension: "toml",
  starters,
  open: openBoard,
  name: (doc) => doc.name,
  check: (doc) => api.check(BOARD, stringify(doc)),
  write: stringify,
  save: savedToml,
  Editor: BoardEditor,
  Preview: ({ doc, checked }) => (
    <img
      class="picture"
      src={pictureUrl(checked.details.svg)}
      alt={texts("totems-workshop").pictureOf({ spaces: doc.spaces.length })}
    />
  ),
  simulation,
};

export default board;
