import { Button } from "../../../ui/button";
import { RewardIcon } from "../reward-cards";
import { words } from "../text";
import type { Asking } from "./asking";
import { Riders } from "./riders";

/** Put to every rider who holds a card, freeze or not, so that being asked tells the table nothing. */
export function FreezeQuestion({ scene, held, send }: Asking) {
  const t = words();
  const mayFreeze = held.view.can.includes("freeze");
  const own = scene.view.turning?.riders.filter((rider) => rider.seat === held.seat) ?? [];
  return (
    <>
      <Riders scene={scene} riders={own} />
      <p class="note">{mayFreeze ? t.mayFreeze : t.cannotFreeze}</p>
      <div class="buttons tt-freeze">
        <button type="button" class="button tt-choice" onClick={() => send({ type: "allow" })}>
          {t.allow}
        </button>
        <Button disabled={!mayFreeze} onClick={() => send({ type: "freeze" })}>
          <RewardIcon card="freeze" />
          {t.freeze}
        </Button>
      </div>
    </>
  );
}
