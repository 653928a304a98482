import { useEffect } from "preact/hooks";
import type { View } from "./types";

const GAP_PX = 10;

function reveal(): void {
  const rows = document.querySelectorAll(".cab .attempt:has(.association), .cab .attempt[aria-current]");
  const dock = document.querySelector(".dock");
  if (rows.length === 0 || !dock) return;
  const hidden = rows[rows.length - 1].getBoundingClientRect().bottom + GAP_PX - dock.getBoundingClientRect().top;
  if (hidden > 0) window.scrollBy(0, hidden);
}

/** On a short screen the dock would cover the newest association. Each route starts at the top, where the train moves. */
export function useBoardInSight({ route, phase }: View): void {
  useEffect(() => window.scrollTo(0, 0), [route?.number, phase === "over"]);
  useEffect(() => {
    if (phase === "guessing" || phase === "stealing") reveal();
  }, [phase, route?.associations.length, route?.idea, route?.proposals.length]);
}
