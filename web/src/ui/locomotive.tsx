function Wheel({ x, radius }: { x: number; radius: number }) {
  const spoke = radius - 2;
  const slant = spoke * 0.7;
  return (
    <g transform={`translate(${x} ${80 - radius})`}>
      <g class="locomotive-wheel">
        <circle r={radius - 1.5} fill="var(--cream)" stroke="var(--navy)" stroke-width="3" />
        <path
          d={`M${-spoke} 0H${spoke}M0 ${-spoke}V${spoke}M${-slant} ${-slant}L${slant} ${slant}M${slant} ${-slant}L${-slant} ${slant}`}
          stroke="var(--navy)"
          stroke-width="1.5"
        />
        <circle r={radius / 4} fill="var(--brass-deep)" />
      </g>
    </g>
  );
}

/** A steam engine facing right, 120 by 80 units. The paints also differ by the badge on the cab. */
export function LocomotiveShape({ paint = "red" }: { paint?: "red" | "blue" }) {
  const body = `var(--${paint})`;
  const shade = `var(--${paint}-deep)`;
  return (
    <g>
      <g class="locomotive-smoke" fill="var(--smoke, var(--cream))">
        <circle cx="88" cy="4" r="6" />
        <circle cx="74" cy="-4" r="8" />
        <circle cx="55" cy="-9" r="10" />
      </g>
      <path d="M85 34l-5-20h20l-5 20z" fill="var(--navy)" />
      <rect x="78" y="10" width="24" height="6" rx="2" fill="var(--brass)" />
      <path d="M55 32v-4a8 8 0 0 1 16 0v4z" fill="var(--brass)" />
      <path d="M98 32h4a14 14 0 0 1 0 28h-4z" fill="var(--navy)" />
      <rect x="40" y="31" width="62" height="29" rx="3" fill={body} />
      <path d="M40 51h62v9H40z" fill={shade} />
      <path d="M44 37h54" stroke="var(--cream)" stroke-width="2.5" stroke-linecap="round" opacity="0.35" />
      <path d="M53 31v29M76 31v29M99 31v29" stroke="var(--brass)" stroke-width="2.5" />
      <circle cx="113" cy="40" r="4.5" fill="var(--brass)" />
      <rect x="7" y="16" width="36" height="44" fill={body} />
      <path d="M2 18q0-7 7-7h32q7 0 7 7z" fill="var(--navy)" />
      <rect x="14" y="22" width="22" height="14" rx="3" fill="#fde6ae" stroke={shade} stroke-width="2" />
      {paint === "red" ? (
        <circle cx="25" cy="45" r="5" fill="var(--cream)" />
      ) : (
        <path d="M25 39l7 11H18z" fill="var(--cream)" />
      )}
      <path d="M104 60l15 17h-20V60z" fill="var(--brass)" />
      <path d="M104 64v13M108 67l3 10" stroke="var(--brass-deep)" stroke-width="1.5" />
      <rect x="1" y="57" width="108" height="7" rx="2" fill="var(--navy)" />
      <Wheel x={26} radius={14} />
      <Wheel x={61} radius={10} />
      <Wheel x={85} radius={10} />
      <path d="M26 68l35 2h24" fill="none" stroke="var(--brass-deep)" stroke-width="3" stroke-linecap="round" />
    </g>
  );
}

export function Locomotive({ paint }: { paint?: "red" | "blue" }) {
  return (
    <svg class="locomotive" viewBox="0 0 120 80" aria-hidden="true">
      <LocomotiveShape paint={paint} />
    </svg>
  );
}
