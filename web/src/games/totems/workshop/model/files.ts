import { parse, stringify } from "smol-toml";
import { api, Refused } from "../../../../protocol/api";
import { isSavedDraft, readPicked } from "../../../../workshop/toml";
import { BOARD } from "../kinds";
import type { BoardDoc } from "./document";

type Table = Record<string, unknown>;

const BUILT_IN = import.meta.glob<string>("../../../../../../content/totems/*/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Puts each side file that a board names in the place of its name. */
function inlined(board: Table, sideFile: (name: string) => Table): Table {
  const inline = (part: unknown) => (typeof part === "string" ? sideFile(part) : part);
  const chance = Array.isArray(board.chance) ? board.chance.map(inline) : board.chance;
  return { ...board, theme: inline(board.theme), chance, rewards: inline(board.rewards) };
}

/** Fills in the lists that a file may leave out. A board in the editor is its maker's design, not the project's. */
function documentOf(table: Table): BoardDoc {
  const board = { turntables: [], scenery: [], ...table, own_design: undefined } as unknown as BoardDoc;
  return {
    ...board,
    spaces: board.spaces.map((space) => ({ ...space, next: space.next ?? [] })),
    chance: board.chance.map(({ cards }) => ({ cards })),
  };
}

/** By id, which is the folder's name. */
export function builtInBoards(): [id: string, board: BoardDoc][] {
  return Object.keys(BUILT_IN).flatMap((path) => {
    const [, parent, id] = /^(.*)\/(.+)\/board\.toml$/.exec(path) ?? [];
    const pathOf = (name: string) =>
      name.startsWith("../") ? `${parent}/${name.slice(3)}` : `${parent}/${id}/${name}`;
    const read = (name: string) => parse(BUILT_IN[pathOf(name)]);
    return id ? [[id, documentOf(inlined(read("board.toml"), read))]] : [];
  });
}

/** If the two sides have one name, the board with that mended, since the editor can show it. Otherwise null. */
function withSidesToldApart(board: Table): Table | null {
  const { theme } = board as Partial<BoardDoc>;
  if (!Array.isArray(theme?.sides)) return null;
  const [first, second, ...others] = theme.sides;
  if (!first?.name?.en || first.name.en !== second?.name?.en) return null;
  const name = { ...second.name, en: first.name.en === "A" ? "B" : "A" };
  return { ...board, theme: { ...theme, sides: [first, { ...second, name }, ...others] } };
}

/** Opens a one-file board, or a board picked together with its side files. The server refuses one that is malformed. */
export async function openBoard(files: File[]): Promise<BoardDoc> {
  const { main, all } = await readPicked(files, BOARD);
  const board = inlined(main.table, (name) => {
    const file = all.find((picked) => picked.name === name.split("/").at(-1));
    if (!file) throw new Refused({ code: "missing_side_file", values: { name } });
    return file.table;
  });
  if (isSavedDraft(main.text)) return documentOf(board);
  const mended = withSidesToldApart(board);
  await api.check(BOARD, all.length === 1 && !mended ? main.text : stringify(mended ?? board));
  return documentOf(board);
}
