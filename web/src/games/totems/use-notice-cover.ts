import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

function coveredPixels(tabletop: HTMLElement): number {
  const notice = tabletop.querySelector<HTMLElement>(".tt-notice");
  const board = tabletop.querySelector<HTMLElement>(".tt-board")!;
  if (!notice || notice.offsetLeft >= board.offsetLeft + board.offsetWidth) return 0;
  return Math.max(0, notice.offsetTop + notice.offsetHeight - board.offsetTop);
}

/** How far the notice reaches down over the board, in pixels. It is measured when `shown` or the layout changes. */
export function useNoticeCover(tabletop: RefObject<HTMLElement>, shown: unknown): number {
  const [covered, setCovered] = useState(0);
  useLayoutEffect(() => {
    const element = tabletop.current!;
    const observer = new ResizeObserver(() => setCovered(coveredPixels(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [shown]);
  return covered;
}
