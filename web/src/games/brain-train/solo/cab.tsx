import "../styles/layout.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Dock } from "../../../ui/dock";
import { announce } from "../../../ui/messages";
import { Board } from "../board";
import { useBoardInSight } from "../board-in-sight";
import { Railway } from "../railway";
import type { TrainScene } from "../scene";
import { StationSign } from "../stations";
import { withCardLanguage } from "../word";

interface Props extends TrainScene {
  /** Without it there is only the board, as when a puzzle is written. */
  railway?: boolean;
  heading: string;
  note?: string | null;
  /** What goes under the board. */
  below?: ComponentChildren;
  /** The controls. */
  children: ComponentChildren;
}

function CabScreen({ railway, heading, note, below, children, ...scene }: Props) {
  const { route } = scene.view;
  const latestWord = route?.secret ?? route?.associations.at(-1)?.word;
  useBoardInSight(scene.view);
  useEffect(() => announce([heading, latestWord].filter(Boolean).join(": ")), [latestWord]);
  useEffect(() => void (route?.idea && announce(route.idea)), [route?.idea]);
  return (
    <>
      {railway && <Railway {...scene} />}
      <div class="column cab">
        {scene.setup.path.stations.length > 1 && <StationSign {...scene} />}
        <Board route={route} />
        {below}
      </div>
      <Dock>
        <div class="step" data-meaning={`${route?.number} ${route?.outcome}`}>
          <div class="step-head">
            <div class="grow">
              <h2>{heading}</h2>
              {note && <p class="note">{note}</p>}
            </div>
          </div>
          {children}
        </div>
      </Dock>
    </>
  );
}

/** The board of a solo game over its next step. */
export const Cab = withCardLanguage(CabScreen);
