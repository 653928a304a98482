import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Store, useStore } from "../device/store";

/** When this many lines wait, the oldest gives way at once. The log still has it. */
const LINES_KEPT = 12;
const GLANCE_MS = 2500;
const MS_PER_LETTER = 60;
const PAGE_MS = 4500;

export interface Line {
  id: number;
  event: unknown;
  /** In the reader's present language. */
  sentence(): string;
  /** When it came into sight, by `performance.now()`. */
  shownAt?: number;
}

let nextId = 0;
const lines = new Store<Line[]>([]);

export function comment(news: Pick<Line, "event" | "sentence">[]): void {
  if (news.length === 0) return;
  lines.set([...lines.value, ...news.map((line) => ({ ...line, id: nextId++ }))].slice(-LINES_KEPT));
}

export function clearCommentary(): void {
  lines.set([]);
}

/** Long enough for a child to read. With a crowd of lines waiting, long enough for an adult. */
export function readingMs(sentence: string, waiting: number): number {
  return GLANCE_MS + (waiting > 3 ? 0 : sentence.length * MS_PER_LETTER);
}

/** How many of the box's lines fit in it whole. The first is shown even if it does not. */
function countFitting(box: HTMLElement): number {
  if (box.clientHeight === 0) return 0;
  const rows = [...box.children] as HTMLElement[];
  const fitting = rows.filter((row, index) => index === 0 || row.offsetTop + row.offsetHeight <= box.clientHeight + 1);
  return fitting.length;
}

/** Shows by turns the start and the end of a first line that is taller than the box. */
function turnPage(box: HTMLElement): void {
  const excess = ((box.firstElementChild as HTMLElement | null)?.offsetHeight ?? 0) - box.clientHeight;
  box.scrollTop = box.scrollTop === 0 && excess > 1 ? excess : 0;
}

interface CommentaryProps {
  /** The box's height in rows of text, unless CSS sets `--rows` or a height on `.commentary`. */
  rows?: number;
  /** Holds back an event's line and all after it, until an animation has caught up. */
  withhold?(event: unknown): boolean;
}

/**
 * What has just happened, in a box that never changes its size. A line stays until it has been read and a newer one
 * needs its room. Screen readers are told each event as it comes, so they skip this.
 */
export function Commentary({ rows, withhold }: CommentaryProps) {
  const all = useStore(lines);
  const firstWithheld = all.findIndex(({ event }) => withhold?.(event));
  const due = firstWithheld < 0 ? all : all.slice(0, firstWithheld);
  const box = useRef<HTMLOListElement>(null);
  const [fitting, setFitting] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => box.current && setFitting(countFitting(box.current)));
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    box.current!.scrollTop = 0;
    const timer = setInterval(() => turnPage(box.current!), PAGE_MS);
    return () => clearInterval(timer);
  }, [due[0]]);

  useLayoutEffect(() => {
    const count = countFitting(box.current!);
    const now = performance.now();
    setFitting(count);
    for (const line of due.slice(0, count)) line.shownAt ??= now;
    if (count === 0 || count === due.length) return;
    const [oldest] = due;
    const left = oldest.shownAt! + readingMs(oldest.sentence(), due.length - count) - now;
    const timer = setTimeout(() => lines.set(lines.value.filter((line) => line !== oldest)), left);
    return () => clearTimeout(timer);
    // Counting lays the page out, so it is not done for a redraw that changes no line.
  }, [fitting, due.map((line) => line.id + line.sentence()).join()]);

  return (
    <div
      class="commentary"
      style={{ "--rows": rows }}
      data-empty={due.length === 0 ? "" : undefined}
      aria-hidden="true"
    >
      <ol ref={box}>
        {due.map((line, index) => (
          <li key={line.id} class={index < fitting ? undefined : "waiting"}>
            {line.sentence()}
          </li>
        ))}
      </ol>
    </div>
  );
}
