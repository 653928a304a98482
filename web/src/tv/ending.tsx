import type { GameTypes, Scene } from "../games/module";
import { ballotOf } from "../show/ballot";
import { Tally, useEvening } from "../show/tally";
import { useSession } from "../table/session";

/** The finished game on the TV, over the evening's tally. */
export function Ending({ scene }: { scene: Scene<GameTypes> }) {
  const session = useSession();
  const Summary = session.game.TvSummary ?? session.game.Summary;
  return (
    <>
      <Summary {...scene} ballot={ballotOf(session, false)} />
      <Tally games={useEvening()} />
    </>
  );
}
