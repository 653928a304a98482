import { Guard } from "../../../ui/guard";
import type { Asking } from "./asking";
import { ChooseDiscard } from "./choose-discard";
import { ChooseMove } from "./choose-move";
import { FreezeQuestion } from "./freeze-question";
import { StartTurn } from "./start-turn";

export function Question(asking: Asking) {
  const { scene, held, shared } = asking;
  if (scene.view.phase === "turn") return <StartTurn {...asking} />;
  if (scene.view.phase === "move") return <ChooseMove {...asking} />;
  return (
    <Guard name={scene.players[held.seat].name} shared={shared}>
      {scene.view.phase === "freeze" ? <FreezeQuestion {...asking} /> : <ChooseDiscard {...asking} />}
    </Guard>
  );
}
