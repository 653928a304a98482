import { texts } from "../../../i18n/texts";
import { Locomotive } from "../../../ui/locomotive";
import { Building } from "../art/buildings";
import { Confetti } from "../art/confetti";
import { Gear } from "../art/gear";
import { TEAM_PAINTS } from "../art/tokens";
import type { TrainScene } from "../scene";
import { ending } from "../situation";
import { Caption } from "./caption";
import { Burst, Rays } from "./shapes";

function Hills() {
  return (
    <svg class="ending-hills" viewBox="0 0 1200 100" preserveAspectRatio="none">
      <path d="M0 50l90-30 90 34 120-40 110 44 110-26 120 30 130-52 120 46 130-40 100 34 80-20v70H0z" opacity="0.45" />
      <path d="M0 74q150-34 300-6t320-4 300 4 280-10v42H0z" />
    </svg>
  );
}

export function Crash() {
  const t = texts("brain-train").moments;
  return (
    <div class="moment ending-poster" data-moment="crash" aria-hidden="true">
      <Rays />
      <Hills />
      <div class="rails" />
      <div class="ending-scene">
        <Burst />
        {[0, 1, 2].map((order) => (
          <i key={order} class="ending-smoke" style={{ "--order": order }} />
        ))}
        <div class="ending-train">
          <Locomotive />
        </div>
        <div class="ending-gear">
          <Gear cracked />
        </div>
      </div>
      <Caption headline={t.crash} detail={t.noGears} />
    </div>
  );
}

export function Arrival({ scene, team }: { scene: TrainScene; team: number }) {
  return (
    <div class="moment ending-poster" data-moment="arrival" aria-hidden="true">
      <Rays />
      <Hills />
      <div class="rails" />
      <div class="ending-scene">
        <Building stop={0} last />
        <div class="ending-train">
          <Locomotive paint={TEAM_PAINTS[team]} />
        </div>
      </div>
      <Confetti />
      <Caption headline={texts("brain-train").moments.arrival} detail={ending(scene, team)} />
    </div>
  );
}
