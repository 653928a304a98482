const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11v2M12 11v2M19 11v2",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19.5v.5",
  send: "M4 12h15M13 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  tv: "M3 6h18v12H3zM8 21h8M9 2l3 4 3-4",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  flag: "M5 21V4h14l-3 4 3 5H5",
  star: "M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18 5a9 9 0 0 1 0 14",
  speech: "M3 4h18v13h-9l-5 4v-4H3zM8 9.5v2M12 7.5v6M16 9v3",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  faders: "M6 4v16M12 4v16M18 4v16M3.5 15h5M9.5 8h5M15.5 13h5",
  offline: "M3 9c5-5 13-5 18 0M7 13c3-3 7-3 10 0M12 18v1M4 3l16 18",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.5",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
};

export type IconName = keyof typeof STROKES;

/** Decorative unless it has a label. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role={label ? "img" : undefined} aria-label={label} aria-hidden={!label}>
      <path d={STROKES[name]} />
    </svg>
  );
}
