import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { RewardIcon } from "../reward-cards";
import { Riders } from "../riders";
import { tableName } from "../table-names";
import type { Asking } from "./asking";

/** Put to every rider who holds a card, freeze or not, so that being asked tells the table nothing. */
export function FreezeQuestion({ scene, held, send }: Asking) {
  const t = texts("totems");
  const mayFreeze = held.view.can.includes("freeze");
  const { turning, mover } = scene.view;
  if (!turning) return null;
  const own = turning.riders.filter((rider) => rider.seat === held.seat);
  return (
    <>
      <p class="tt-threat">{t.wouldTurn({ name: scene.players[mover].name, table: tableName(turning.table) })}</p>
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
