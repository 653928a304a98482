import type { ComponentChildren } from "preact";

/** The next step, kept under the thumb and above the keyboard. */
export function Dock({ children }: { children: ComponentChildren }) {
  return <div class="dock">{children}</div>;
}
