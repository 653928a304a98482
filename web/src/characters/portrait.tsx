import { ANIMALS } from "./animals";
import { ROBOTS_A_MANNER, type Face } from "./face";
import { ROBOTS } from "./robots";

export function Portrait({ face }: { face: Face }) {
  const Drawing = typeof face === "string" ? ANIMALS[face] : ROBOTS[face.manner][face.number % ROBOTS_A_MANNER];
  return (
    <svg class="portrait" viewBox="0 0 48 48" width="48" height="48" aria-hidden="true">
      <Drawing />
    </svg>
  );
}
