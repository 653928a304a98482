import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../device/motion";
import type { TotemsSetup } from "../../../generated/protocol";
import {
  closeUp,
  closeUpScale,
  confine,
  freeCorner,
  lookAt,
  pan,
  wholeBoard,
  zoom,
  type Camera,
  type Corner,
  type Size,
} from "./camera";
import { geometryOf, type Point } from "./geometry";

export interface Focus {
  points: Point[];
  /** The points that the buttons must not cover. */
  targets: Point[];
  /** The player must act there, so the camera goes even if they have just moved it. */
  urgent: boolean;
  /** How many pixels of the top of the board lie under a notice. */
  covered: number;
  /** What a screen for watching shows, if it is large enough. */
  shot: "close" | "wide" | null;
}

export interface CameraControls {
  camera: Camera;
  size: Size;
  /** Where the buttons belong. */
  corner: Corner;
  following: boolean;
  /** A finger or a wheel is moving the camera, which must then keep up instead of gliding. */
  dragged: boolean;
  drag(by: Point, factor: number, around: Point): void;
  nudge(by: Point, factor: number): void;
  showWhole(): void;
  follow(): void;
}

export interface PlayCamera extends CameraControls {
  /** The scale at which to lay the board out. Where it is not the camera's, a transform makes up the difference. */
  drawnScale: number;
  covered: number;
}

/** How long the camera stays where a player left it while the others move. */
const LEFT_ALONE_MS = 6000;
/** A narrower window cannot show a whole board from across a room, and follows the play as a phone does. */
const TV_PIXELS = 560;

function useSize(element: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A camera that follows the action until a player moves it, and soon takes it up again. */
export function useCamera(element: RefObject<HTMLElement>, setup: TotemsSetup, focus: Focus): PlayCamera {
  const size = useSize(element);
  const [manual, setManual] = useState<{ camera: Camera; corner: Corner; dragged: boolean } | null>(null);
  const touchedAt = useRef(0);

  useLayoutEffect(() => {
    if (focus.urgent || performance.now() - touchedAt.current > LEFT_ALONE_MS) setManual(null);
  }, [focus.points.join(), focus.urgent]);

  const window = { width: Math.max(size.width, 1), height: Math.max(size.height, 1) };
  const frame = { window, board: setup, step: geometryOf(setup).step };
  const filming = focus.shot !== null && size.width >= TV_PIXELS && focus.covered === 0 && !prefersReducedMotion();
  const filmed = () => (focus.shot === "close" ? closeUp(focus.points, frame) : wholeBoard(frame));
  const automatic = filming ? filmed() : lookAt(focus.points, frame, focus.covered);
  const camera = manual ? confine(manual.camera, frame) : automatic;
  // The buttons stay under the finger that is using them.
  const corner = manual?.corner ?? freeCorner(focus.targets, automatic, frame);

  function steer(change: (camera: Camera) => Camera, dragged: boolean) {
    touchedAt.current = performance.now();
    setManual((before) => ({ camera: change(before ? confine(before.camera, frame) : automatic), corner, dragged }));
  }

  return {
    camera,
    // A TV is too slow to redraw the board as it zooms, so it draws it once, at its largest.
    drawnScale: filming ? Math.max(camera.scale, closeUpScale(frame)) : camera.scale,
    size,
    covered: focus.covered,
    corner,
    following: !manual,
    dragged: manual?.dragged ?? false,
    drag: (by, factor, around) => steer((camera) => zoom(pan(camera, by, frame), factor, around, frame), true),
    nudge: (by, factor) => steer((camera) => zoom(pan(camera, by, frame), factor, [0, 0], frame), false),
    showWhole: () => steer(() => wholeBoard(frame), false),
    follow: () => setManual(null),
  };
}
