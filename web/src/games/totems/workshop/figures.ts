import type { TotemsFigures } from "../../../generated/protocol";
import { pickText } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import type { Figure, Simulation } from "../../../workshop/craft";
import { tableName } from "../table-names";
import type { BoardDoc } from "./model/document";
import { tableUnder } from "./model/turntables";

/** The percents past which a report points a figure out, if its whole interval lies past them. */
const FAIR_SIDE = 51.5;
const REAL_CHOICE = 90;

/** Of two branches one tells all, so the other is left out. */
function forkFigures({ forks }: TotemsFigures, board: BoardDoc): Figure[] {
  const t = texts("totems-workshop").figures;
  return forks.flatMap(({ space, branches }) => {
    const lopsided = branches.some(({ taken }) => taken.low > REAL_CHOICE);
    return branches.slice(0, branches.length === 2 ? 1 : undefined).map(({ to, shortcut, taken }) => {
      const table = tableUnder(board, to);
      const way = shortcut
        ? t.byShortcut({ number: shortcut })
        : table >= 0
          ? texts("totems").overTable({ table: tableName(table) })
          : t.towards({ space: to });
      return { key: `${space} ${to}`, label: `${space}: ${way}`, value: taken, concern: lopsided && t.noChoice };
    });
  });
}

export const simulation: Simulation<BoardDoc, TotemsFigures> = {
  seats: () => [4, 2, 3],

  tabulate(figures, board) {
    const t = texts("totems-workshop").figures;
    const { shares, rounds, capped, turntables } = figures;
    const evenTeams = shares.turn_order.length % 2 === 0;
    return [
      {
        title: t.game,
        figures: [
          { label: t.median, value: rounds.median },
          { label: t.p99, value: rounds.p99 },
          { label: t.capped, value: capped, concern: capped > 0 && t.endless },
          { label: t.tableTurns, value: figures.table_turns },
          { label: t.freezes, value: figures.freezes },
          { label: t.leadChanges, value: figures.lead_changes },
        ],
      },
      {
        title: t.wins,
        figures: [
          ...shares.sides.map((value, side) => ({
            key: `side ${side}`,
            label: pickText(board.theme.sides[side].name),
            value,
            concern: evenTeams && value.low > FAIR_SIDE && t.unfair,
          })),
          ...shares.turn_order.map((value, place) => ({ label: t.inTurn[place], value })),
        ],
      },
      { title: t.forks, figures: forkFigures(figures, board) },
      {
        title: t.turntables,
        figures: [
          ...turntables.map(({ turn_cost, die_cost }, table) => ({
            label: t.beingTurned({ table: tableName(table) }),
            value: turn_cost,
            concern: turn_cost < 2 * die_cost && t.harmless,
          })),
          ...turntables.slice(0, 1).map(({ die_cost }) => ({ label: t.die, value: die_cost })),
        ],
      },
    ];
  },
};
