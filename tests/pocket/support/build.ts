import { resolve } from "node:path";
import { buildPocket } from "../../../tools/pocket/built";

/** RAILHEAD_POCKET names a folder that is already built, such as a release's. */
export const BUILT = resolve(process.env.RAILHEAD_POCKET || "build/pocket");

export default function build(): void {
  if (!process.env.RAILHEAD_POCKET) buildPocket(BUILT);
}
