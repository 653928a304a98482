import type { Scene } from "../../module";
import { geometryOf } from "../board/geometry";
import { Picture } from "../pictures";
import { pawnArt } from "../seats";
import { words } from "../text";
import type { Rider, Totems } from "../types";

/** What a turn of the table would do to each rider's way, in words. */
export function Riders({ scene: { setup, players }, riders }: { scene: Scene<Totems>; riders: Rider[] }) {
  const { spacesToGo } = geometryOf(setup);
  return (
    <ul class="tt-riders" aria-live="polite">
      {riders.map(({ seat, from, to }) => (
        <li key={seat}>
          <Picture name={pawnArt(setup, seat)} />
          <span>
            <b>{players[seat].name}</b>: {words().wayChange(spacesToGo[to] - spacesToGo[from])}
          </span>
        </li>
      ))}
    </ul>
  );
}
