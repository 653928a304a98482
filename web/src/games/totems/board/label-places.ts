/** Finds room for labels in a window. All lengths are in pixels. */
import type { Size } from "./camera";
import type { Point } from "./geometry";

export interface Box extends Size {
  left: number;
  top: number;
}

export interface LabelPlace extends Box {
  /** There was room only for its number, in a square. */
  brief: boolean;
}

const GAP = 2;

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

function slideInto(room: Box, box: Box): Box {
  return {
    ...box,
    left: Math.max(room.left + GAP, Math.min(box.left, room.left + room.width - box.width - GAP)),
    top: Math.max(room.top + GAP, Math.min(box.top, room.top + room.height - box.height - GAP)),
  };
}

/** The places that touch a ring: above, below, beside it and at its corners. */
function placesBy(ring: Box, { width, height }: Size): Box[] {
  const [above, below] = [ring.top - height - GAP, ring.top + ring.height + GAP];
  const [before, after] = [ring.left - width - GAP, ring.left + ring.width + GAP];
  const [centred, level] = [ring.left + (ring.width - width) / 2, ring.top + (ring.height - height) / 2];
  const corners = [ring.left + ring.width / 3, ring.left + (ring.width * 2) / 3 - width, after, before];
  const places = [
    [centred, above],
    [centred, below],
    [after, level],
    [before, level],
    ...corners.flatMap((left) => [above, below].map((top) => [left, top])),
  ];
  return places.map(([left, top]) => ({ left, top, width, height }));
}

/** A place by each ring, inside the room and clear of the obstacles, the rings and the other labels; null for none. */
export function placeLabels(rings: Box[], sizes: Size[], obstacles: Box[], room: Box): (LabelPlace | null)[] {
  const taken = [...obstacles, ...rings];
  const freeBy = (ring: Box, size: Size) =>
    placesBy(ring, size)
      .map((box) => slideInto(room, box))
      .find((box) => size.width + 2 * GAP <= room.width && !taken.some((other) => overlap(box, other)));

  return rings.map((ring, index) => {
    if (!overlap(ring, room)) return null;
    const { height } = sizes[index];
    const whole = freeBy(ring, sizes[index]);
    const box = whole ?? freeBy(ring, { width: height, height });
    if (!box) return null;
    taken.push(box);
    return { ...box, brief: !whole };
  });
}
