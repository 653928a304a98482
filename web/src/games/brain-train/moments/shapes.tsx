/** A closed path about the origin whose corners lie by turns at these two radii. */
function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner / points) * Math.PI;
    const radius = corner % 2 ? inner : outer;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(Math.cos(angle) * radius).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

const BURST = star(11, 50, 31);
const RAYS = Array.from({ length: 18 }, (_, ray) => ray * 20);

export function Burst() {
  return (
    <svg class="burst" viewBox="-50 -50 100 100">
      <path d={BURST} fill="var(--red)" />
      <path d={BURST} fill="var(--cream)" transform="rotate(16) scale(0.7)" />
    </svg>
  );
}

/** A poster's sunburst, in the current colour. It overflows its box, to fill whatever clips it. */
export function Rays() {
  return (
    <svg class="rays" viewBox="-1 -1 2 2" fill="currentColor">
      {RAYS.map((angle) => (
        <path key={angle} d="M0 0L60-5V5z" transform={`rotate(${angle})`} />
      ))}
    </svg>
  );
}
