import type { BrainTrainEvent } from "../../generated/protocol";
import type { Feeling } from "../module";
import type { TrainScene } from "./scene";

/** Only once the word is shown, since a driver may give no sign before that. */
export function feelings(event: BrainTrainEvent, { view: { route } }: TrainScene): Feeling[] {
  if (event.type !== "route_ended" || !route) return [];
  const finders: Feeling[] = route.finder === null ? [] : [{ seat: route.finder, mood: "glad" }];
  return [...finders, { seat: route.driver, mood: event.outcome === "guessed" ? "glad" : "sorry" }];
}
