const FIRS = [40, 62, 210, 395, 418, 530, 700, 722, 880, 1010, 1034, 1160];
const STARS = "M90 30h.1M260 52h.1M430 22h.1M520 64h.1M640 30h.1M810 48h.1M950 20h.1M1120 56h.1M350 76h.1M720 72h.1";

function Cloud({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <path
      transform={`translate(${x} ${y}) scale(${scale})`}
      d="M0 20a12 12 0 0 1 12-12 17 17 0 0 1 32-3 11 11 0 0 1 17 6 9 9 0 0 1 9 9z"
    />
  );
}

/** Sky and hills that fill their frame from the bottom, whatever its shape. */
export function Landscape() {
  return (
    <svg class="landscape" viewBox="0 0 1200 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="landscape-stars" d={STARS} />
      <circle cx="770" cy="68" r="36" fill="var(--brass)" opacity="0.3" />
      <circle cx="770" cy="68" r="25" fill="var(--brass)" />
      <g class="landscape-clouds" fill="var(--cloud)">
        <Cloud x={130} y={40} scale={1.1} />
        <Cloud x={420} y={34} scale={0.9} />
        <Cloud x={610} y={58} scale={0.7} />
        <Cloud x={980} y={36} scale={1.2} />
      </g>
      <path
        fill="var(--hill-far)"
        d="M0 120l90-42 70 36 110-50 100 54 90-30 90 34 110-44 120 48 130-56 110 48 90-30 90 34v78H0z"
      />
      <path fill="var(--hill-near)" d="M0 140q110-38 250-4t300-4 320 2 330-8v74H0z" />
      {FIRS.map((x, index) => (
        <path key={x} fill="var(--meadow)" d={`M${x} ${108 + (index % 3) * 7}l10 16h-5l9 15h-28l9-15h-5z`} />
      ))}
      <path fill="var(--meadow)" d="M0 166q200-16 420-4t400-2 380 2v38H0z" />
    </svg>
  );
}
