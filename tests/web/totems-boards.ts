import type { BoardDoc } from "../../web/src/games/totems/workshop/model/document";
import { builtInBoards } from "../../web/src/games/totems/workshop/model/files";
import type { TotemsPawnView, TotemsSetup, TotemsView } from "../../web/src/generated/protocol";

/** A board's file as the server would send it to a table of two. */
function setupOf(id: string, board: BoardDoc): TotemsSetup {
  const indexOf = (space: string) => board.spaces.findIndex((other) => other.id === space);
  return {
    ...board,
    options: { board: id, theme: null, sides: [0, 1, 0, 1], one_die_first: false, one_die_home: false, head_start: [] },
    sides: [0, 1],
    svg: "",
    guides: [],
    spaces: board.spaces.map((space) => ({ kind: "plain", shortcut: 0, ...space, next: space.next.map(indexOf) })),
    turntables: board.turntables.map((table) => ({ ...table, lanes: table.lanes.map((lane) => lane.map(indexOf)) })),
    chance: board.chance.map(({ cards }) => cards.map((card) => ({ spaces: 0, ...card }))),
  };
}

export const BOARDS = Object.fromEntries(builtInBoards().map(([id, board]) => [id, setupOf(id, board)]));

export const PLAYERS = ["Ann", "Bob"].map((name) => ({ name, bot: false, connected: true }));

export function pawnOn(space: number, more: Partial<TotemsPawnView> = {}): TotemsPawnView {
  return { space, pieces: 0, captive: false, misses_turn: false, cards: 1, ...more };
}

/** Ann is to roll, and both pawns stand on the board's first space, unless `more` says otherwise. */
export function viewWith(more: Partial<TotemsView> = {}): TotemsView {
  return {
    phase: "turn",
    mover: 0,
    round: 1,
    pawns: [pawnOn(0), pawnOn(0)],
    dice: [],
    dice_due: 2,
    moves: [],
    chance_card: null,
    turning: null,
    reward_discards: { quarter: 0, half: 0, freeze: 0 },
    winner: null,
    race: null,
    moments: null,
    ...more,
  };
}
