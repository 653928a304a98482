/** What is seen on the board at a great moment. Each piece moves only by transform and opacity, and lasts one beat. */
import type { TotemsRider, TotemsSetup } from "../../../generated/protocol";
import { geometryOf, squareAt, type Point } from "../board/geometry";
import { setbackOf } from "../board/rides";
import { Picture } from "../pictures";
import type { Spectacle, Stage } from "../playback/stage";
import { sideOf } from "../seats";
import { Rays } from "./finery";

interface Placed {
  setup: TotemsSetup;
  at: Point;
  size: number;
}

function Shockwave({ setup, at, size, icy }: Placed & { icy?: boolean }) {
  return <div class={`tt-shockwave${icy ? " icy" : ""}`} style={squareAt(setup, at, size)} />;
}

/** Arrows that chase round a table's rim. */
function Whirl({ setup, at, size, quarters }: Placed & { quarters: number }) {
  return (
    <div class={`tt-whirl${quarters === 3 ? " anticlockwise" : ""}`} style={squareAt(setup, at, size)}>
      <div>
        <svg viewBox="-50 -50 100 100">
          {[0, 90, 180, 270].map((angle) => (
            <path
              key={angle}
              d="M-31-31A44 44 0 0 1 4-46v-4l11 9-13 5v-4A41 41 0 0 0-31-31z"
              transform={`rotate(${angle})`}
            />
          ))}
        </svg>
      </div>
    </div>
  );
}

/** Stars round the head of a rider who lost ground, or rays behind one who gained. */
function Landing({ setup, rider }: { setup: TotemsSetup; rider: TotemsRider }) {
  const { step } = geometryOf(setup);
  const [x, y] = setup.spaces[rider.to].at;
  if (setbackOf(setup, rider) <= 0) return <Rays style={squareAt(setup, [x, y - step / 2], step * 3)} />;
  return (
    <div class="tt-dizzy" style={squareAt(setup, [x, y - step * 0.7], step * 2.8)}>
      <svg viewBox="-50 -50 100 100">
        {[0, 72, 144, 216, 288].map((angle) => (
          <path key={angle} d="M0-49l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z" transform={`rotate(${angle})`} />
        ))}
      </svg>
    </div>
  );
}

/** The bars fly off, and the captive jumps for joy beside the rescuer. */
function Rescue({ setup, at: [x, y], seat }: Omit<Placed, "size"> & { seat: number }) {
  const { step } = geometryOf(setup);
  const side = x > setup.width - step * 4 ? -1 : 1;
  return (
    <div class="tt-rescue" style={squareAt(setup, [x + side * step * 2, y - step * 0.6], step * 2.8)}>
      <div class="tt-freed">
        <Picture name={sideOf(setup, seat).captive_art} />
      </div>
      <div class="tt-bars">
        <svg viewBox="0 0 100 100">
          <path d="M6 96V30Q6 4 50 4t44 26v66zM28 96V7M50 96V4M72 96V7M6 34h88" />
        </svg>
      </div>
    </div>
  );
}

export function Effects({ setup, stage, spectacle }: { setup: TotemsSetup; stage: Stage; spectacle: Spectacle }) {
  const { event, climax } = spectacle;
  const { step } = geometryOf(setup);
  if (event.type === "table_turned" || event.type === "frozen") {
    const { at, radius } = setup.turntables[event.table];
    const quarters = event.type === "table_turned" ? event.quarters : 1;
    if (!climax) return <Whirl setup={setup} at={at} size={radius * 2.6} quarters={quarters} />;
    return (
      <>
        <Shockwave setup={setup} at={at} size={radius * 2} icy={event.type === "frozen"} />
        {event.type === "table_turned" &&
          event.riders.map((rider) => <Landing key={rider.seat} setup={setup} rider={rider} />)}
      </>
    );
  }
  const { at } = setup.spaces[stage.pawns[event.seat].space];
  return (
    <>
      <Rays style={squareAt(setup, at, step * 8)} />
      {event.type === "captive_freed" && <Rescue setup={setup} at={at} seat={event.seat} />}
    </>
  );
}
