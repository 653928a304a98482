import { Dock } from "../../ui/dock";
import type { Scene } from "../module";
import { usePlayback } from "./playback/playback";
import { Status } from "./status";
import { Tabletop } from "./tabletop";
import type { Totems } from "./types";

export function Tv(scene: Scene<Totems>) {
  const show = usePlayback(scene.view, scene.events);
  return (
    <Tabletop scene={scene} {...show}>
      <Dock>
        <Status scene={scene} {...show} />
      </Dock>
    </Tabletop>
  );
}
