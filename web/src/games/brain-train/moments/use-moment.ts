import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TrainScene } from "../scene";
import { cellsTurnedBy, displaces, isEnding, momentOf, POSTER_MS, type Moment } from "./moment";

/** Runs at each step that comes while the screen is up. The one that it opened with, as after a pause, is old news. */
function useNewStep({ events }: TrainScene, onStep: () => void): void {
  const first = useRef(events);
  useLayoutEffect(() => {
    if (events !== first.current) onStep();
  }, [events]);
}

/** The moment to show now, if any. */
export function useMoment(scene: TrainScene): Moment | null {
  const { hidden, result } = scene.view;
  const [shown, setShown] = useState<Moment | null>(null);
  const withdrawn = hidden || (shown !== null && isEnding(shown) && !result);
  const moment = withdrawn ? null : shown;

  useNewStep(scene, () => {
    const next = momentOf(scene);
    setShown(next && displaces(next, moment) ? next : moment);
  });

  useEffect(() => {
    if (!shown || isEnding(shown)) return;
    const timer = setTimeout(() => setShown((now) => (now === shown ? null : now)), POSTER_MS[shown.kind]);
    return () => clearTimeout(timer);
  }, [shown]);

  return moment;
}

/** The cells that last turned over before this screen's eyes. */
export function useTurningCells(scene: TrainScene): number[] {
  const [cells, setCells] = useState<number[]>([]);
  useNewStep(scene, () => {
    const turned = cellsTurnedBy(scene);
    if (scene.view.hidden) setCells([]);
    else if (turned.length > 0) setCells(turned);
  });
  return cells;
}
