import { useLayoutEffect, useRef } from "preact/hooks";

const RETRY_MS = 4000;

/** Takes a step that offers no choice, after a pause in which to see it coming. It tries again while it is still due. */
export function useByItself(step: () => unknown, pauseMs: number): void {
  const latest = useRef(step);
  latest.current = step;
  useLayoutEffect(() => {
    function take() {
      timer = setTimeout(take, RETRY_MS);
      latest.current();
    }
    let timer = setTimeout(take, pauseMs);
    return () => clearTimeout(timer);
  }, []);
}
