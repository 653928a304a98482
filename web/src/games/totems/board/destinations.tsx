import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TotemsMoveView, TotemsPawnView, TotemsSetup } from "../../../generated/protocol";
import { whatAwaits } from "../wording";
import { buttonsBox, toWindow, type Size } from "./camera";
import { destination, geometryOf, squareAt } from "./geometry";
import { boxAround, placeLabels, type Box } from "./label-places";
import type { PlayCamera } from "./use-camera";

const RING_STEPS = 1.4;

/** A ring on each space that the mover may walk through. */
export function Routes({ setup, moves }: { setup: TotemsSetup; moves: TotemsMoveView[] }) {
  const { step } = geometryOf(setup);
  const passed = new Set(moves.flatMap((move) => move.path.slice(0, -1)));
  const rings = [...passed].map((space) => {
    const [cx, cy] = setup.spaces[space].at;
    return <circle key={space} cx={cx} cy={cy} r={step * 0.46} />;
  });
  return (
    <svg class="tt-overlay" viewBox={`0 0 ${setup.width} ${setup.height}`}>
      <g class="casing" stroke-width={step * 0.19}>
        {rings}
      </g>
      <g class="glow" stroke-width={step * 0.12}>
        {rings}
      </g>
    </svg>
  );
}

/** The room that the figures on a pawn's space take up, side by side, at their largest. */
function pawnBox(setup: TotemsSetup, { camera, size }: PlayCamera, pawns: TotemsPawnView[], space: number): Box {
  const step = geometryOf(setup).step * camera.scale;
  const [x, y] = toWindow(setup.spaces[space].at, camera, size);
  const company = pawns.filter((pawn) => pawn.space === space).length;
  return boxAround([x, y - step * 0.7], step * (1.5 + 0.6 * company), step * 2.2);
}

interface DestinationsProps {
  setup: TotemsSetup;
  moves: TotemsMoveView[];
  pawns: TotemsPawnView[];
  controls: PlayCamera;
  onMove?(to: number): void;
}

/**
 * The spaces within reach, lit and labelled. The dock offers the same moves to keyboards and screen readers. Give it a
 * new key when the labels' words change, as it measures them once.
 */
export function Destinations({ setup, moves, pawns, controls, onMove }: DestinationsProps) {
  const labels = useRef<(HTMLElement | null)[]>([]);
  const [sizes, setSizes] = useState<Size[] | null>(null);
  useLayoutEffect(() => {
    setSizes(labels.current.map((label) => ({ width: label!.offsetWidth, height: label!.offsetHeight })));
  }, []);

  const { camera, size, covered, corner, drawnScale } = controls;
  const ringSize = geometryOf(setup).step * RING_STEPS;
  const points = moves.map((move) => setup.spaces[destination(move)].at);
  const centres = points.map((point) => toWindow(point, camera, size));
  const rings = centres.map((centre) => boxAround(centre, ringSize * camera.scale));
  const obstacles = [buttonsBox(corner, size), ...pawns.map(({ space }) => pawnBox(setup, controls, pawns, space))];
  const room = { left: 0, top: covered, width: size.width, height: size.height - covered };
  const places = sizes && placeLabels(rings, sizes, obstacles, room);

  return (
    <>
      {moves.map((move, index) => {
        const place = places?.[index];
        const [x, y] = centres[index];
        const shown = place && (!place.brief || moves.length > 1);
        return (
          <div
            key={destination(move)}
            class={`tt-destination ${move.ends_on}${onMove ? " tappable" : ""}`}
            style={squareAt(setup, points[index], ringSize)}
            onClick={() => onMove?.(destination(move))}
          >
            <span
              ref={(label) => void (labels.current[index] = label)}
              class={`tt-label${place?.brief ? " brief" : ""}`}
              style={
                shown
                  ? {
                      transform: `scale(${drawnScale / camera.scale}) translate(${place.left - x}px, ${place.top - y}px)`,
                    }
                  : { visibility: "hidden" }
              }
            >
              {moves.length > 1 && <b class="tt-number">{index + 1}</b>}
              <span>{whatAwaits(move)}</span>
            </span>
          </div>
        );
      })}
    </>
  );
}
