import { useLayoutEffect, useState } from "preact/hooks";
import { PAUSES_IN_WALK } from "../playback/beats";
import type { Stage } from "../playback/stage";

/**
 * The stage with its walker at the present stride, which lasts `beatMs`. A walk is one beat for the rest of the
 * screen, so that a slow TV redraws only the pawns at each stride.
 */
export function useStrides(stage: Stage): Stage {
  const { mover, pawns } = stage;
  const walk = stage.striding ? stage.walk : null;
  const strideMs = walk ? stage.beatMs / (walk.length - 1 + PAUSES_IN_WALK) : 0;
  const [reached, setReached] = useState({ walk, stride: 0 });

  useLayoutEffect(() => {
    if (!walk) return;
    const stepOnto = (stride: number) => setTimeout(() => setReached({ walk, stride }), stride * strideMs);
    const timers = walk.slice(1).map((_, index) => stepOnto(index + 1));
    return () => timers.forEach(clearTimeout);
  }, [walk]);

  if (!walk) return stage;
  const space = walk[reached.walk === walk ? reached.stride : 0];
  return { ...stage, beatMs: strideMs, pawns: pawns.map((pawn, seat) => (seat === mover ? { ...pawn, space } : pawn)) };
}
