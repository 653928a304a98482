import type { Face } from "../characters/face";
import { Portrait } from "../characters/portrait";
import { Icon } from "./icon";
import { withoutDirectionMarks } from "./isolate";

const PAINTS = ["red", "blue", "green", "plum", "wood"];

/** A paint from the palette, so that neighbours differ. */
export function paintAt(place: number): string {
  return PAINTS[place % PAINTS.length];
}

/** The first letter as a reader sees it, which may be several code points, as an emoji is. */
export function initialOf(name: string): string {
  const plain = withoutDirectionMarks(name);
  const first = "Segmenter" in Intl ? new Intl.Segmenter().segment(plain).containing(0)?.segment : [...plain][0];
  return first?.toUpperCase() ?? "";
}

interface AvatarProps {
  name: string;
  face?: Face;
  bot?: boolean;
  paint?: string;
}

/** A decorative token with a player's face, or without one their initial. */
export function Avatar({ name, face, bot, paint = "wood" }: AvatarProps) {
  const faceless = bot ? <Icon name="bot" /> : initialOf(name);
  return (
    <span class="avatar" aria-hidden="true" style={{ background: `var(--${paint})` }}>
      {face ? <Portrait face={face} /> : faceless}
    </span>
  );
}
