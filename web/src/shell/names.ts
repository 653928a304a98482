import { robotOf, ROBOTS_A_MANNER, type Holder } from "../characters/face";
import { language } from "../i18n/language";
import { lookUp, texts } from "../i18n/texts";
import { isolate } from "../ui/isolate";

const MOST_NAMES_LISTED = 12;

/** Of a class, the first few. */
export function listNames(names: string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED).map(isolate).join(", ");
  return names.length > MOST_NAMES_LISTED ? `${listed} +${names.length - MOST_NAMES_LISTED}` : listed;
}

/** Ready to show anywhere: a person's name as they typed it, isolated; a bot's in the reader's language. */
export function displayName(holder: Holder): string {
  const robot = robotOf(holder);
  if (!robot) return isolate(holder.name);
  const name = Object.values(texts("shell").characters.robots[robot.manner])[robot.number % ROBOTS_A_MANNER];
  const namesakes = Math.floor(robot.number / ROBOTS_A_MANNER);
  return namesakes > 0 ? `${name} ${namesakes + 1}` : name;
}

export function levelName(level: string): string {
  const t = texts("shell").table;
  return lookUp(t.botLevels, level) ?? t.otherBot;
}

export function spacedCode(code: string): string {
  return `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
