const TEETH = 8;

/** Half of the toothed rim, from the top to the bottom. */
function halfRim(): string {
  const profile = [
    [0, 14],
    [0.2, 14],
    [0.32, 19],
    [0.68, 19],
    [0.8, 14],
  ];
  const points = Array.from({ length: TEETH / 2 }, (_, tooth) =>
    profile.map(([along, radius]) => {
      const angle = ((tooth + along) / TEETH) * 2 * Math.PI;
      return `${(Math.sin(angle) * radius).toFixed(1)} ${(-Math.cos(angle) * radius).toFixed(1)}`;
    }),
  );
  return `M${points.flat().join("L")}L0 14`;
}

const RIM = halfRim();
const HALF = `${RIM}L3 10L0 5.5A5.5 5.5 0 0 0 0-5.5L-3-10z`;
const EDGES = `${RIM}M0 5.5A5.5 5.5 0 0 0 0-5.5`;

/** The right half. */
export function GearHalf() {
  return (
    <g class="gear-half">
      <path class="gear-body" d={HALF} />
      <path class="gear-edge" d={EDGES} />
    </g>
  );
}

/** A gear about the origin, 40 units across, in two halves that part when it breaks. */
export function GearShape() {
  return (
    <>
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <GearHalf />
        </g>
      ))}
    </>
  );
}

export function Gear({ broken, cracked }: { broken?: boolean; cracked?: boolean }) {
  return (
    <svg class={broken ? "gear broken" : cracked ? "gear cracked" : "gear"} viewBox="-21 -21 42 42" aria-hidden="true">
      <GearShape />
    </svg>
  );
}
