import type { JSX } from "preact";

const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

export function Rays({ style }: { style?: JSX.CSSProperties }) {
  return (
    <div class="tt-rays" style={style}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {RAYS.map((angle) => (
          <path key={angle} d="M0 0-6.5-49Q0-51 6.5-49z" transform={`rotate(${angle})`} />
        ))}
      </svg>
    </div>
  );
}

const SCRAPS = 18;

/** One shower over the nearest positioned box. */
export function Confetti() {
  return (
    <div class="tt-confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, index) => (
        <i
          key={index}
          style={{ left: `${((index + 0.5) / SCRAPS) * 100}%`, animationDelay: `${((index * 7) % SCRAPS) * 50}ms` }}
        />
      ))}
    </div>
  );
}
