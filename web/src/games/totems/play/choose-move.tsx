import { prefersReducedMotion } from "../../../device/motion";
import type { TotemsMoveView, TotemsSetup } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { Tip } from "../../../ui/tip";
import { describeRoute } from "../board/forks";
import { destination } from "../board/geometry";
import { Picture, SpacePicture } from "../pictures";
import { sideOf } from "../seats";
import { describeStakes, whatAwaits } from "../wording";
import type { Asking } from "./asking";
import { useByItself } from "./by-itself";
import { Nearer, Risk } from "./stakes";

/** With Reduce Motion no tumbling dice have come first, so the roll is shown for longer. */
const PAUSE_MS = { moving: 500, still: 1500 };

function Awaits({ setup, move }: { setup: TotemsSetup; move: TotemsMoveView }) {
  if (move.risk && move.ends_on === "plain") return <Picture name={setup.theme.art.turntable} />;
  return <SpacePicture setup={setup} kind={move.ends_on} />;
}

function OnlyMove({ scene: { setup, view }, send }: Asking) {
  const [move] = view.moves;
  const pauseMs = prefersReducedMotion() ? PAUSE_MS.still : PAUSE_MS.moving;
  useByItself(() => send({ type: "move", to: destination(move) }), pauseMs);
  return (
    <p class="tt-only-move">
      <Awaits setup={setup} move={move} />
      <span>
        <b>{texts("totems").walk({ count: move.path.length })}</b>
        {whatAwaits(move)}
      </span>
    </p>
  );
}

function Fork({ scene: { setup, view, players }, send }: Asking) {
  const t = texts("totems");
  const { moves, mover } = view;
  const most = Math.max(...moves.map(({ nearer }) => nearer));
  return (
    <>
      <Tip id="totems.fork">{t.tips.fork}</Tip>
      <div class={`tt-choices${moves.length > 2 ? " many" : ""}`} role="group" aria-label={t.whereTo}>
        {moves.map((move, index) => (
          <button
            key={destination(move)}
            type="button"
            class="button tt-choice"
            onClick={() => send({ type: "move", to: destination(move) })}
          >
            <span class="tt-awaits">
              <b class="tt-number">{index + 1}</b>
              <Awaits setup={setup} move={move} />
              <span>{whatAwaits(move)}</span>
            </span>
            <Nearer steps={move.nearer} most={most} />
            <span class="tt-stakes">
              {move.risk && <Risk setup={setup} risk={move.risk} />}
              {move.piece > 0 && <Picture name={sideOf(setup, mover).piece_art[move.piece - 1]} />}
              <small>{describeRoute(setup, view.pawns[mover].space, move)}</small>
            </span>
            <span class="visually-hidden">{describeStakes(move, players)}</span>
          </button>
        ))}
      </div>
    </>
  );
}

export function ChooseMove(asking: Asking) {
  return asking.scene.view.moves.length > 1 ? <Fork {...asking} /> : <OnlyMove {...asking} />;
}
