import type { ReplayProps } from "../module";
import { usePlayback } from "./playback/playback";
import { Hand } from "./reward-cards";
import { Status } from "./status";
import { Tabletop } from "./tabletop";
import { words } from "./text";
import type { Totems } from "./types";

export function ReplayFrame(props: ReplayProps<Totems>) {
  const show = usePlayback(props.view, props.events);
  return (
    <Tabletop scene={props} {...show}>
      <div class="card stack tt-open-hands">
        <Status scene={props} {...show} />
        {props.players.map(({ name }, seat) => (
          <div key={seat} class="row">
            <b>{name}</b>
            <Hand cards={props.seats[seat].hand} label={words().cardsOf(name)} />
          </div>
        ))}
      </div>
    </Tabletop>
  );
}
