import { Dock } from "../../ui/dock";
import type { Scene } from "../module";
import { useLiveShow } from "./playback/live-show";
import { ReadAloudButton } from "./read-aloud";
import type { Totems } from "./scene";
import { Status } from "./status";
import { Tabletop } from "./tabletop";

export function Tv(scene: Scene<Totems>) {
  const show = useLiveShow(scene);
  return (
    <Tabletop scene={scene} {...show} broadcast>
      <Dock>
        <Status scene={scene} {...show}>
          <ReadAloudButton />
        </Status>
      </Dock>
    </Tabletop>
  );
}
