import { Icon } from "./icon";

const PAINTS = ["red", "blue", "green", "plum", "wood"];

/** A decorative token with a player's initial. Without a `paint` from the palette, the name picks one. */
export function Avatar({ name, bot, paint }: { name: string; bot?: boolean; paint?: string }) {
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + letter.codePointAt(0)!, 0);
  return (
    <span class="avatar" aria-hidden="true" style={{ background: `var(--${paint ?? PAINTS[sum % PAINTS.length]})` }}>
      {bot ? <Icon name="bot" /> : letters[0]?.toUpperCase()}
    </span>
  );
}
