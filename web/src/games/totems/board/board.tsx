import { useRef } from "preact/hooks";
import { language, pickText } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import type { Player } from "../../module";
import { pawnsBeforeWalk } from "../playback/stage";
import { Effects } from "../staging/effects";
import { Confetti } from "../staging/finery";
import { CameraButtons } from "./camera-buttons";
import { Corners } from "./corners";
import { Destinations, Routes } from "./destinations";
import { Drawing } from "./drawing";
import { isAction, pointsOfInterest, type Sight } from "./focus";
import { destination } from "./geometry";
import { LitWay } from "./lit-way";
import { Pawns } from "./pawns";
import { RideTracks, TurnPreview } from "./turn-preview";
import { useCamera } from "./use-camera";
import { useGestures } from "./use-gestures";

interface BoardProps extends Sight {
  players: Player[];
  /** This device is being asked something. */
  urgent: boolean;
  broadcast: boolean;
  /** How many pixels of its top lie under a notice. */
  covered: number;
  onMove?(to: number): void;
}

export function Board(props: BoardProps) {
  const { setup, players, stage, moves, preview, urgent, broadcast, covered, onMove } = props;
  const window = useRef<HTMLDivElement>(null);
  const traveller = pawnsBeforeWalk(stage)[stage.mover];
  const points = pointsOfInterest(props);
  const controls = useCamera(window, setup, {
    points,
    targets: [...points, ...moves.map((move) => setup.spaces[destination(move)].at)],
    urgent,
    covered,
    shot: broadcast ? (isAction(props) ? "close" : "wide") : null,
  });
  const news = stage.spin ? undefined : stage.notice?.event;
  const gestures = useGestures(controls);
  const { camera, drawnScale, size } = controls;
  const [left, top] = [size.width / 2 - camera.x * camera.scale, size.height / 2 - camera.y * camera.scale];

  return (
    <div class="tt-board">
      <div
        ref={window}
        class="tt-window"
        role="img"
        aria-label={texts("totems").board({ name: pickText(setup.name) })}
        tabIndex={0}
        {...gestures}
      >
        {size.width > 0 && (
          <div
            class={`tt-world${controls.dragged ? " dragged" : ""}`}
            aria-hidden="true"
            style={{
              width: setup.width * drawnScale,
              height: setup.height * drawnScale,
              transform: `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${camera.scale / drawnScale})`,
            }}
          >
            <Drawing setup={setup} stage={stage} />
            <Corners setup={setup} players={players} pawns={stage.pawns} />
            {moves.length < 2 && !preview && !stage.spectacle && <LitWay setup={setup} pawn={traveller} />}
            <Routes setup={setup} moves={moves} />
            {preview && <TurnPreview setup={setup} turning={preview} />}
            {!preview && news?.type === "table_turned" && (
              <RideTracks setup={setup} turning={news} pawns={stage.pawns} />
            )}
            {stage.spectacle && <Effects setup={setup} stage={stage} spectacle={stage.spectacle} />}
            <Pawns setup={setup} stage={stage} />
            <Destinations
              key={`${language.value} ${moves.map(destination)}`}
              setup={setup}
              moves={moves}
              pawns={stage.pawns}
              controls={controls}
              onMove={onMove}
            />
          </div>
        )}
        {stage.spectacle?.event.type === "won" && <Confetti />}
      </div>
      <CameraButtons controls={controls} />
    </div>
  );
}
