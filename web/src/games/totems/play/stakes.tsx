/** What a way at a fork gains and risks, for those who cannot read yet. */
import type { TotemsRisk, TotemsSetup } from "../../../generated/protocol";
import { Icon } from "../../../ui/icon";
import { Picture } from "../pictures";
import { RewardIcon } from "../reward-cards";
import { pawnArt } from "../seats";

/** An arrow toward the flag, as long as the way's share of the best gain. */
export function Nearer({ steps, most }: { steps: number; most: number }) {
  return (
    <span class={`tt-nearer${steps > 0 ? "" : " none"}`} aria-hidden="true">
      <b>{steps < 0 ? `−${-steps}` : `+${steps}`}</b>
      <span class="tt-gauge">{steps > 0 && <i style={{ width: `${(steps / most) * 100}%` }} />}</span>
      <Icon name="flag" />
    </span>
  );
}

/** Who might turn the table, or a tick if nobody can. */
export function Risk({ setup, risk: { rivals } }: { setup: TotemsSetup; risk: TotemsRisk }) {
  return (
    <span class={`tt-risk${rivals.length > 0 ? "" : " none"}`}>
      <RewardIcon card="half" />
      {rivals.map((seat) => (
        <Picture key={seat} name={pawnArt(setup, seat)} />
      ))}
      {rivals.length === 0 && <Icon name="check" />}
    </span>
  );
}
