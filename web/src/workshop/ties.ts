/** A creation sets an option of its table, as a deck sets the language. Changing that option drops the creation. */
import { useRef } from "preact/hooks";
import type { GameModule } from "../games/module";
import type { Table } from "../protocol/messages";
import { nameOf } from "./crafts";

type Choices = Pick<Table, "game" | "options" | "content">;

export interface Dropped {
  kind: string;
  code: string;
  /** Says what was dropped and why. */
  notice(): string;
}

const tieOf = (game: GameModule, kind: string) => game.crafts.find((craft) => craft.kind === kind)?.tie;

/** The options, less those that the table's creations have set. */
export function untiedOptions(options: unknown, table: Choices, game: GameModule): object {
  const tied = table.content.map(({ kind }) => tieOf(game, kind)?.option);
  return Object.fromEntries(Object.entries(options ?? {}).filter(([option]) => !tied.includes(option)));
}

function droppedBetween(before: Choices, after: Choices, game: GameModule): Dropped[] {
  const optionOf = ({ options }: Choices, option: string) => (options as Record<string, unknown>)[option];
  return before.content.flatMap(({ kind, code, label }) => {
    const tie = tieOf(game, kind);
    if (!tie || optionOf(before, tie.option) === optionOf(after, tie.option)) return [];
    return [{ kind, code, notice: () => tie.dropped(nameOf(label)) }];
  });
}

/** The creations that a change of options has dropped while this screen was open, until others take their place. */
export function useDropped(table: Choices, game: GameModule): Dropped[] {
  const seen = useRef({ table, dropped: [] as Dropped[] });
  const { table: before, dropped: earlier } = seen.current;
  const all = before.game === table.game ? [...earlier, ...droppedBetween(before, table, game)] : [];
  const dropped = all.filter(({ kind }) => table.content.every((content) => content.kind !== kind));
  seen.current = { table, dropped };
  return dropped;
}
