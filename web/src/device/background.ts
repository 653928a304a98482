import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the page is out of sight, as in another tab. */
export function useInBackground(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const follow = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return hidden;
}
