const WINDOW = "#fde6ae";

function Halt({ roof }: { roof: string }) {
  return (
    <>
      <path d="M8 26h24v22H8z" fill="#f3dfb8" />
      <path d="M3 28l17-15 17 15z" fill={roof} />
      <path d="M12 34h7v14h-7z" fill="var(--wood)" />
      <path d="M23 34h6v7h-6z" fill={WINDOW} stroke="var(--wood)" />
      <circle cx="20" cy="23" r="3" fill="var(--cream)" />
    </>
  );
}

function WaterTower() {
  return (
    <>
      <path d="M13 26l-3 22M27 26l3 22M12 30l17 15M28 30L11 45" stroke="#523520" stroke-width="2" />
      <path d="M10 13h20v15H10z" fill="#b07c4f" />
      <path d="M10 18h20M10 24h20" stroke="#523520" />
      <path d="M7 14l13-8 13 8z" fill="var(--red)" />
    </>
  );
}

function SignalBox() {
  return (
    <>
      <path d="M10 32h20v16H10z" fill="#c9694a" />
      <path d="M8 19h24v14H8z" fill="#f3dfb8" />
      <path d="M11 22h7v7h-7zM22 22h7v7h-7z" fill={WINDOW} stroke="var(--wood)" />
      <path d="M4 20l7-8h18l7 8z" fill="var(--navy)" />
      <path d="M17 38h6v10h-6z" fill="#523520" />
    </>
  );
}

function Terminus() {
  return (
    <>
      <path d="M20 12V-4" stroke="var(--navy)" stroke-width="1.5" />
      <path d="M20-4h13l-3 4 3 4H20z" fill="var(--red)" />
      <path d="M0 32h40v16H0z" fill="#f3dfb8" />
      <path d="M-2 33l4-7h36l4 7z" fill="var(--red-deep)" />
      <path d="M13 17h14v31H13z" fill="var(--cream)" />
      <path d="M10 18l10-10 10 10z" fill="var(--red)" />
      <circle cx="20" cy="25" r="4" fill="var(--brass)" />
      <path d="M16 48v-8a4 4 0 0 1 8 0v8zM4 37h5v6H4zM31 37h5v6h-5z" fill="var(--wood)" />
    </>
  );
}

const ALONG_THE_LINE = [
  () => <Halt roof="var(--red)" />,
  WaterTower,
  () => <Halt roof="var(--blue)" />,
  SignalBox,
  () => <Halt roof="var(--plum)" />,
];

export function Building({ stop, last }: { stop: number; last: boolean }) {
  const Shape = last ? Terminus : ALONG_THE_LINE[stop % ALONG_THE_LINE.length];
  return (
    <svg class={last ? "building terminus" : "building"} viewBox="0 0 40 48" aria-hidden="true">
      <Shape />
    </svg>
  );
}
