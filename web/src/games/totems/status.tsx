import type { ComponentChildren } from "preact";
import { Countdown } from "../../ui/countdown";
import type { Scene } from "../module";
import { Dice } from "./dice";
import { Picture } from "./pictures";
import type { Stage } from "./playback/stage";
import { pawnArt } from "./seats";
import { words } from "./text";
import type { Totems } from "./types";

interface StatusProps {
  scene: Scene<Totems>;
  stage: Stage;
  settled: boolean;
  /** The seat to address as "you". */
  own?: number;
  children?: ComponentChildren;
}

/** Whose turn it is, what the table is waiting for, and the dice. */
export function Status({ scene: { setup, view, players, clock }, stage, settled, own, children }: StatusProps) {
  const t = words();
  const opening = stage.notice?.type === "rolled_for_first";
  const over = settled && view.phase === "over";
  const turn = stage.mover === own ? t.yourTurn : t.turnOf(players[stage.mover].name);
  return (
    <div class="tt-status">
      {stage.dice.length > 0 ? (
        <Dice key={`${stage.mover} ${stage.dice}`} dice={stage.dice} rolling={stage.rolling} />
      ) : (
        <Picture name={pawnArt(setup, stage.mover)} />
      )}
      <div class="grow">
        <h2>{opening ? t.whoStarts : over ? t.phases.over : turn}</h2>
        <p class="note">
          {settled && !over && view.phase !== "turn" ? t.phases[view.phase] : t.round(view.round)}{" "}
          {settled && view.phase === "freeze" && clock && <Countdown clock={clock} />}
        </p>
      </div>
      {children}
    </div>
  );
}
