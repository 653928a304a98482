import type { BrainTrainAction, BrainTrainSoloView } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import type { Refusal } from "../../../protocol/messages";
import { complain } from "../../../ui/messages";
import type { TrainScene } from "../scene";
import type { Turn } from "../steps/turn";
import { explainSolo } from "./engine";

export const DRIVER = 0;
export const GUESSER = 1;

export function soloScene({ setup, view }: BrainTrainSoloView): TrainScene {
  const t = texts("brain-train-solo");
  const path = { ...setup.path, name: { [setup.language.code]: texts("brain-train").entrance.daily } };
  const players = [t.driver, t.you].map((name) => ({ name, bot: false, connected: true }));
  return { setup: { ...setup, path }, view, players, clock: null, events: [] };
}

/** A solo game as the table's own controls want it. */
export function soloTurn(
  shown: BrainTrainSoloView,
  seat: number,
  attempt: (action: BrainTrainAction) => Promise<Refusal | null>,
): Turn {
  async function act(action: BrainTrainAction): Promise<boolean> {
    const refusal = await attempt(action);
    if (refusal) complain(explainSolo(refusal));
    return refusal === null;
  }
  return {
    ...soloScene(shown),
    seat,
    own: shown.seat,
    prompt: 0,
    shared: false,
    standIn: false,
    can: (type) => shown.seat.can.includes(type),
    act,
    attempt,
    explain: explainSolo,
  };
}
