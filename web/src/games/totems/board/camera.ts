import type { Point } from "./geometry";

/** The point of the board in the middle of the window, and the pixels to a board unit. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A window, in pixels, on a board, in its own units. */
export interface Frame {
  window: Size;
  board: Size;
  step: number;
}

/** Pixels from one space to the next. */
const LEGIBLE = 24;
const COMFORTABLE = 40;
const CLOSEST = 110;
/** How many times larger than the whole board a TV shows the action. */
const CLOSE_UP = 1.6;

/** The camera zooms by these notches, so that following a pawn is mostly a cheap slide and seldom a redraw. */
const NOTCH = 0.85;

function wholeScale({ window, board }: Frame): number {
  return Math.min(window.width / board.width, window.height / board.height);
}

function limitScale(scale: number, frame: Frame): number {
  return Math.max(wholeScale(frame), Math.min(scale, CLOSEST / frame.step));
}

function keepInside(centre: number, visible: number, length: number): number {
  return visible >= length ? length / 2 : Math.max(visible / 2, Math.min(centre, length - visible / 2));
}

export function confine(camera: Camera, frame: Frame): Camera {
  const scale = limitScale(camera.scale, frame);
  return {
    x: keepInside(camera.x, frame.window.width / scale, frame.board.width),
    y: keepInside(camera.y, frame.window.height / scale, frame.board.height),
    scale,
  };
}

export function wholeBoard(frame: Frame): Camera {
  return confine({ x: 0, y: 0, scale: 0 }, frame);
}

/** The middle of the points, and the largest scale at which they fit the window with a pawn's room around them. */
function framing(points: Point[], { window, step }: Frame): Camera {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs) - step * 1.5, Math.max(...xs) + step * 1.5];
  const [top, bottom] = [Math.min(...ys) - step * 1.6, Math.max(...ys) + step];
  const scale = Math.min(window.width / (right - left), window.height / (bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** Shows all the points, below the top `covered` pixels. A window that can show the whole board legibly does that. */
export function lookAt(points: Point[], frame: Frame, covered: number): Camera {
  const clear = { ...frame, window: { ...frame.window, height: Math.max(1, frame.window.height - covered) } };
  const whole = wholeBoard(clear);
  let camera = whole;
  if (points.length > 0 && whole.scale * frame.step < LEGIBLE) {
    const fitting = framing(points, clear);
    let scale = COMFORTABLE / frame.step;
    while (scale > fitting.scale && scale > whole.scale) scale *= NOTCH;
    camera = confine({ ...fitting, scale }, clear);
  }
  return { ...camera, y: camera.y - covered / 2 / camera.scale };
}

/** The nearest that a TV's camera comes. */
export function closeUpScale(frame: Frame): number {
  return limitScale(Math.max(wholeScale(frame) * CLOSE_UP, COMFORTABLE / frame.step), frame);
}

export function closeUp(points: Point[], frame: Frame): Camera {
  const fitting = framing(points, frame);
  return confine({ ...fitting, scale: Math.min(fitting.scale, closeUpScale(frame)) }, frame);
}

/** Where a point of the board is in the window, in pixels. */
export function toWindow([x, y]: Point, camera: Camera, window: Size): Point {
  return [window.width / 2 + (x - camera.x) * camera.scale, window.height / 2 + (y - camera.y) * camera.scale];
}

export function pan(camera: Camera, [dx, dy]: Point, frame: Frame): Camera {
  return confine({ ...camera, x: camera.x - dx / camera.scale, y: camera.y - dy / camera.scale }, frame);
}

/** Zooms around a pixel, measured from the middle of the window. */
export function zoom(camera: Camera, factor: number, [dx, dy]: Point, frame: Frame): Camera {
  const scale = limitScale(camera.scale * factor, frame);
  const shift = 1 / camera.scale - 1 / scale;
  return confine({ x: camera.x + dx * shift, y: camera.y + dy * shift, scale }, frame);
}

export type Corner = "bottom right" | "bottom left" | "top right";

/** The camera's buttons with their margin, in pixels. */
const BUTTONS: Size = { width: 122, height: 50 };

export function buttonsBox(corner: Corner, window: Size): Size & { left: number; top: number } {
  return {
    ...BUTTONS,
    left: corner === "bottom left" ? 0 : window.width - BUTTONS.width,
    top: corner === "top right" ? 0 : window.height - BUTTONS.height,
  };
}

/** The corner of the window where the camera's buttons are a space's width clear of the points, or cover the fewest. */
export function freeCorner(points: Point[], camera: Camera, { window, step }: Frame): Corner {
  const reach = step * camera.scale;
  const pixels = points.map((point) => toWindow(point, camera, window));
  const covers = (corner: Corner) => {
    const { left, top, width, height } = buttonsBox(corner, window);
    return pixels.filter(
      ([x, y]) => x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach,
    ).length;
  };
  const corners: Corner[] = ["bottom right", "bottom left", "top right"];
  return corners.reduce((best, corner) => (covers(corner) < covers(best) ? corner : best));
}
