/**
 * A tap meant for one control must not land on the next. For a moment (`--tap-guard`, in milliseconds) after a control
 * appears, slides under the finger, is enabled or changes its meaning, it ignores taps, Enter and Space. A press is
 * judged by when it began.
 */
import { changedAt, controlAt, covers, markClickables, survey, type Point } from "./controls";

const DRAG_PX = 12;
/** How long after a drag, a turn of the wheel or the glide that follows them the page still moves by the user's will. */
const STEERING_MS = 250;
/** A click that comes later than this after a finger was lifted is not that finger's. */
const CLICK_DELAY_MS = 1000;

interface Press {
  at: number;
  point: Point;
  control: Element | null;
  box: DOMRect | undefined;
  ignored: boolean;
  dragged: boolean;
  liftedAt: number | null;
}

let press: Press | null = null;
let keyDownAt: number | null = null;
let steeredAt = -Infinity;
let edited = false;
let surveyDue: number | null = null;

function momentMs(): number {
  return Number(getComputedStyle(document.documentElement).getPropertyValue("--tap-guard"));
}

function within(earlier: number, later: number): boolean {
  const moment = momentMs();
  return moment > 0 && later - earlier < moment;
}

function steering(): boolean {
  return performance.now() - steeredAt < STEERING_MS;
}

function steer(): void {
  steeredAt = performance.now();
}

function surveyIfDue(): void {
  if (surveyDue === null) return;
  cancelAnimationFrame(surveyDue);
  surveyDue = null;
  survey({ moves: steering(), enabling: edited });
  edited = false;
}

function surveySoon(): void {
  surveyDue ??= requestAnimationFrame(surveyIfDue);
}

/** An element marked `data-floats` holds no control and moves none, so a change in it needs no survey. */
function surveyAfter(changes: { target: EventTarget | null }[]): void {
  const floats = (target: EventTarget | null) => target instanceof Element && target.closest("[data-floats]");
  if (!changes.every(({ target }) => floats(target))) surveySoon();
}

function isFresh(control: Element | null, at: number, point?: Point): boolean {
  surveyIfDue();
  return control !== null && within(changedAt(control, point), at);
}

/** The second half of a double tap, where the first half's control has left and uncovered another. */
function fallsThrough(control: Element | null, at: number, point: Point): boolean {
  if (!press?.box || press.dragged || press.control === control) return false;
  if (press.control!.isConnected && covers(press.control!.getBoundingClientRect(), point)) return false;
  return within(press.at, at) && covers(press.box, point);
}

function beginPress(event: PointerEvent): void {
  const at = event.timeStamp;
  const point = { x: event.clientX, y: event.clientY };
  const control = controlAt(event.target);
  const ignored = isFresh(control, at, point) || fallsThrough(control, at, point);
  press = { at, point, control, box: control?.getBoundingClientRect(), ignored, dragged: false, liftedAt: null };
}

function followPress({ clientX, clientY }: PointerEvent): void {
  if (!press || press.liftedAt !== null) return;
  press.dragged ||= Math.hypot(clientX - press.point.x, clientY - press.point.y) > DRAG_PX;
  if (press.dragged) steer();
}

function endPress(event: PointerEvent): void {
  if (!press) return;
  press.liftedAt = event.timeStamp;
  // The browser cancels a press when it turns into scrolling.
  press.dragged ||= event.type === "pointercancel";
  if (press.dragged) steer();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The press that made this click. A key or a screen reader clicks without one. */
function pressBehind(click: MouseEvent): Press | null {
  if (click.detail === 0 || !press || press.liftedAt === null) return null;
  return click.timeStamp - press.liftedAt < CLICK_DELAY_MS ? press : null;
}

function judgeClick(event: MouseEvent): void {
  if (!event.isTrusted) return;
  const behind = pressBehind(event);
  const beganAt = behind?.at ?? keyDownAt ?? event.timeStamp;
  if (behind?.ignored || isFresh(controlAt(event.target), beganAt)) swallow(event);
}

/** Enter in a form clicks its button, which is judged as any other. A form without one is judged here. */
function judgeSubmit(event: SubmitEvent): void {
  if (!event.submitter && isFresh(controlAt(event.target), keyDownAt ?? event.timeStamp)) swallow(event);
}

function judgeKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  if (!event.repeat) keyDownAt = event.timeStamp;
  if (event.target instanceof Element && event.target.matches("input, textarea, select, .sheet-body")) return;
  if (isFresh(controlAt(event.target), keyDownAt ?? event.timeStamp)) swallow(event);
}

/** Whether the press now under way is ignored, for a control that acts before the click. */
export function pressIsIgnored(): boolean {
  return press?.ignored ?? false;
}

/** Call it once, before anything is drawn. */
export function guardTaps(): void {
  function listen<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) {
    window.addEventListener(type, listener, { capture: true });
  }

  markClickables();
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(surveyAfter).observe(document.documentElement, everything);
  new ResizeObserver(surveySoon).observe(document.body);
  for (const type of ["resize", "scroll", "animationend", "transitionend"] as const)
    listen(type, (event) => surveyAfter([event]));

  listen("scroll", () => steering() && steer());
  listen("wheel", steer);
  listen("touchmove", () => press?.dragged && steer());
  listen("input", () => {
    edited = true;
    surveySoon();
  });

  listen("pointerdown", beginPress);
  listen("pointermove", followPress);
  listen("pointerup", endPress);
  listen("pointercancel", endPress);
  listen("keydown", judgeKey);
  listen("keyup", () => (keyDownAt = null));
  listen("click", judgeClick);
  listen("submit", judgeSubmit);
}
