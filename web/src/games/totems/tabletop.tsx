import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { TotemsReward, TotemsTurnView } from "../../generated/protocol";
import { Commentary } from "../../ui/commentary";
import type { Scene } from "../module";
import { Board } from "./board/board";
import { Key } from "./key";
import { Notice } from "./notice";
import type { Show } from "./playback/playback";
import { RaceStrip } from "./race-strip";
import { Roster } from "./roster";
import type { Totems } from "./scene";
import { Banner } from "./staging/banner";
import { useNoticeCover } from "./use-notice-cover";

interface TabletopProps extends Show {
  scene: Scene<Totems>;
  /** A turn card that the player is considering. */
  considered?: TotemsTurnView | null;
  /** Every hand, face up, in a replay, which has a caption in place of the commentary. */
  hands?: TotemsReward[][];
  urgent?: boolean;
  /** The screen is for watching, so its camera moves in on the action and back out. */
  broadcast?: boolean;
  onMove?(to: number): void;
  /** The panel beside or under the board. */
  children: ComponentChildren;
}

/** The layout that players, the TV and replays share. */
export function Tabletop(props: TabletopProps) {
  const {
    scene,
    stage,
    settled,
    pending,
    considered,
    hands,
    urgent = false,
    broadcast = false,
    onMove,
    children,
  } = props;
  const { setup, view, players } = scene;
  const element = useRef<HTMLDivElement>(null);
  const notice = considered ? null : stage.notice;
  const covered = useNoticeCover(element, notice?.event);
  return (
    <div ref={element} class="tt-tabletop" data-phase={settled ? view.phase : "acting"}>
      <Roster setup={setup} players={players} pawns={stage.pawns} hands={hands} current={stage.mover} />
      <RaceStrip scene={scene} stage={stage} />
      <Board
        setup={setup}
        players={players}
        stage={stage}
        moves={settled && view.phase === "move" ? view.moves : []}
        preview={settled ? (considered ?? view.turning) : null}
        urgent={urgent}
        broadcast={broadcast}
        covered={covered}
        onMove={onMove}
      />
      {notice ? <Notice key={notice.event} news={notice} scene={scene} /> : <Key setup={setup} />}
      {!hands && <Commentary withhold={(event) => pending.some((other) => other === event)} />}
      {stage.spectacle && <Banner scene={scene} spectacle={stage.spectacle} mover={stage.mover} />}
      <div class="tt-panel">{children}</div>
    </div>
  );
}
