/** Names for the ways that a move can take. */
import type { TotemsMoveView, TotemsSetup } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { tableName } from "../table-names";
import { tableUnder } from "./geometry";

/** What a branch goes by, or what it avoids; null at a fork with neither a turntable nor a shortcut. */
function landmarkName(setup: TotemsSetup, branch: number, branches: number[]): string | null {
  const t = texts("totems");
  const table = tableUnder(setup, branch);
  if (table !== null) return t.overTable({ table: tableName(table) });
  if (setup.spaces[branch].shortcut) return t.byShortcut;
  const avoided = branches.map((other) => tableUnder(setup, other)).find((other) => other !== null);
  if (avoided !== undefined) return t.roundTable({ table: tableName(avoided) });
  return branches.some((other) => setup.spaces[other].shortcut) ? t.byLongWay : null;
}

/** Where a branch begins among its fork's others, as the screen shows them. */
function placeName(setup: TotemsSetup, branch: number, branches: number[]): string {
  const coordinate = (space: number, axis: number) => setup.spaces[space].at[axis];
  const spread = (axis: number) => {
    const coordinates = branches.map((space) => coordinate(space, axis));
    return Math.max(...coordinates) - Math.min(...coordinates);
  };
  const axis = spread(0) >= spread(1) ? 0 : 1;
  const place = [...branches].sort((a, b) => coordinate(a, axis) - coordinate(b, axis)).indexOf(branch);
  const { byRoad } = texts("totems");
  if (place === 0) return axis === 0 ? byRoad.left : byRoad.upper;
  if (place === branches.length - 1) return axis === 0 ? byRoad.right : byRoad.lower;
  return byRoad.middle;
}

/** A name that no other branch of the fork has. */
function branchName(setup: TotemsSetup, branch: number, branches: number[]): string {
  const names = branches.map((other) => landmarkName(setup, other, branches));
  const name = names[branches.indexOf(branch)];
  const unique = name !== null && names.indexOf(name) === names.lastIndexOf(name);
  return unique ? name : placeName(setup, branch, branches);
}

/** Names the branch taken at each fork. Two moves from one space part at some fork, so they never read alike. */
export function describeRoute(
  setup: TotemsSetup,
  from: number,
  { path, piece }: Pick<TotemsMoveView, "path" | "piece">,
): string {
  const walked = [from, ...path];
  const choices = path.flatMap((space, step) => {
    const branches = setup.spaces[walked[step]].next;
    return branches.length > 1 ? [branchName(setup, space, branches)] : [];
  });
  return (piece ? [...choices, texts("totems").withPiece({ piece })] : choices).join(", ");
}
