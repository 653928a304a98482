import type { TotemsMoment } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import type { Scene } from "../module";
import { Building } from "./building";
import { Dice } from "./dice";
import { Picture, SpacePicture } from "./pictures";
import { RewardIcon } from "./reward-cards";
import type { Totems } from "./scene";
import { paintClass, pawnArt, sideOf } from "./seats";
import { stepsToGo } from "./standings";

interface MomentProps {
  scene: Scene<Totems>;
  seat: number;
  moment: TotemsMoment;
}

export function describeMoment({
  scene: { setup, players },
  seat,
  moment: { kind, steps, rival },
}: MomentProps): string {
  const t = texts("totems").summary.moments;
  if (kind === "rescue" || kind === "first_rescue") return t[kind]({ captive: pickText(sideOf(setup, seat).captive) });
  if (kind === "turned_rival" || kind === "freeze") return t[kind]({ rival: players[rival!].name, count: steps });
  return t[kind]({ count: steps });
}

function Emblem({ scene: { setup }, seat, moment: { kind } }: MomentProps) {
  switch (kind) {
    case "rescue":
    case "first_rescue":
      return <Picture name={sideOf(setup, seat).captive_art} />;
    case "lucky_card":
      return <SpacePicture setup={setup} kind="chance" />;
    case "roll":
      return <Dice dice={[6]} rolling={false} />;
    default:
      return <RewardIcon card={kind === "freeze" ? "freeze" : "half"} />;
  }
}

/** Each player's building and best moment, in the order of the finish. */
export function Moments({ scene }: { scene: Scene<Totems> }) {
  const { setup, view, players } = scene;
  const t = texts("totems");
  const toGo = view.pawns.map((pawn) => stepsToGo(setup, pawn));
  const ranking = view.pawns.map((_, seat) => seat).sort((a, b) => toGo[a] - toGo[b] || a - b);
  return (
    <ol class="tt-moments" aria-label={t.summary.bestMoments}>
      {ranking.map((seat) => {
        const moment = view.moments?.[seat];
        const { pieces } = view.pawns[seat];
        return (
          <li key={seat} class={paintClass(setup, seat)}>
            <Picture name={pawnArt(setup, seat)} />
            <Building side={sideOf(setup, seat)} pieces={pieces} />
            <p class="grow">
              <b>{players[seat].name}</b>
              {moment
                ? `${t.round({ round: moment.round })}: ${describeMoment({ scene, seat, moment })}`
                : t.pieces({ count: pieces })}
            </p>
            {moment && (
              <span class={`tt-emblem ${moment.kind}`} aria-hidden="true">
                <Emblem scene={scene} seat={seat} moment={moment} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
