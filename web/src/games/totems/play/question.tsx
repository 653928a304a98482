import { Guard } from "../../../ui/guard";
import type { Asking } from "./asking";
import { ChooseDiscard, OnlyDiscard } from "./choose-discard";
import { ChooseMove } from "./choose-move";
import { FreezeQuestion } from "./freeze-question";
import { StartTurn } from "./start-turn";

export function Question(asking: Asking) {
  const { scene, held, shared } = asking;
  if (scene.view.phase === "turn") return <StartTurn {...asking} />;
  if (scene.view.phase === "move") return <ChooseMove {...asking} />;

  const Discard = held.view.discards.length > 1 ? ChooseDiscard : OnlyDiscard;
  // Whoever must discard from a hand of two has shown the table that both are freezes. Any other hand keeps its cover,
  // choice or no choice: a missing cover would give it away.
  const known = scene.view.phase === "discard" && scene.view.pawns[held.seat].cards === 2;
  return (
    <Guard name={scene.players[held.seat].name} shared={shared && !known}>
      {scene.view.phase === "freeze" ? <FreezeQuestion {...asking} /> : <Discard {...asking} />}
    </Guard>
  );
}
