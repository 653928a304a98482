/** What the voice says. The whole room hears it, so nothing that it says unasked depends on a hand. */
import { useLayoutEffect } from "preact/hooks";
import { say, useReadingAloud } from "../../device/speech";
import type { TotemsEvent } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";
import type { Scene } from "../module";
import { announce } from "./announce";
import { describeRide } from "./board/rides";
import type { News } from "./playback/news";
import type { Totems } from "./scene";
import { tableName } from "./table-names";
import { describeStakes, whatAwaits } from "./wording";

/** The ending reads the win: with Reduce Motion, no screen acts it out. */
const READ: TotemsEvent["type"][] = [
  "chance_drawn",
  "piece_collected",
  "delayed",
  "table_turned",
  "frozen",
  "captive_freed",
];

export function readNews({ event, events }: News, scene: Scene<Totems>): void {
  const toldByCard = event.type === "delayed" && events.some(({ type }) => type === "chance_drawn");
  if (READ.includes(event.type) && !toldByCard) say(announce(event, { ...scene, events })!);
}

/** The question that is put to a seat, or null if the game goes on by itself. */
export function spokenPrompt({ setup, view, players }: Scene<Totems>, seat: number): string | null {
  const t = texts("totems");
  const { name } = players[seat];
  if (view.phase === "turn") return `${t.turnOf({ name })}. ${t.voice.roll({ dice: view.dice_due })}`;
  if (view.phase === "discard") return t.told.discard_due({ name });
  if (view.turning) {
    const own = view.turning.riders.filter((rider) => rider.seat === seat);
    const threat = t.wouldTurn({ name: players[view.mover].name, table: tableName(view.turning.table) });
    return [threat, ...own.map((rider) => `${name}: ${describeRide(setup, rider)}.`), t.phases.freeze].join(" ");
  }
  if (view.moves.length < 2) return null;
  const ways = view.moves.map((move, index) => `${index + 1}: ${whatAwaits(move)}, ${describeStakes(move, players)}.`);
  return [t.voice.fork, ...ways].join(" ");
}

/** Reads the question to `seat`, once for each `prompt`, and again when reading is switched on. */
export function useSpokenPrompt(scene: Scene<Totems>, seat: number | undefined, prompt: number): void {
  const { on } = useReadingAloud();
  useLayoutEffect(() => {
    const text = on && seat !== undefined && spokenPrompt(scene, seat);
    return text ? say(text) : undefined;
  }, [on, seat, prompt]);
}

/** Absent where the browser has no offline voice. */
export function ReadAloudButton() {
  const { possible, on, set } = useReadingAloud();
  const { voice } = texts("totems");
  function toggle() {
    set(!on);
    // An iPhone lets a page speak only once it has done so in answer to a tap.
    if (!on) say(voice.on);
  }
  return possible ? <Button icon="speech" label={voice.readAloud} pressed={on} onClick={toggle} /> : null;
}
