import { expect } from "vitest";
import type { Replay, ServerMessage } from "../../../web/src/protocol/messages";
import type { Screen } from "./screen";

/** The event that an action leaves in the record, for those which leave exactly one. */
const TRACES: Record<string, string> = {
  roll: "rolled",
  turn_table: "turn_card_played",
  answer: "answered",
  pass: "answered",
  go_on: "went_on",
};

/** Who decides depends on who is connected, which a replay does not keep. */
const boardOf = (view: unknown) => JSON.stringify({ ...(view as object), decider: null });

function firstNotInOrder(shown: string[], stored: string[], mayRepeat: boolean): string | undefined {
  let from = 0;
  return shown.find((one) => {
    const at = stored.indexOf(one, from);
    from = mayRepeat ? at : at + 1;
    return at < 0;
  });
}

/** Notes all that one player is shown and promised during a game, to hold it against what was stored. */
export class Witness {
  readonly lines: string[] = [];
  private readonly boards: string[] = [];
  private readonly events: string[] = [];
  private readonly traces: string[] = [];

  constructor(private readonly screen: Screen) {
    screen.on("message", (message) => this.note(message));
  }

  acknowledged(action: string): void {
    if (action in TRACES) this.traces.push(TRACES[action]);
  }

  confirm({ frames }: Replay, chat: string[]): void {
    const { code, state } = this.screen;
    const events = frames.flatMap((frame) => frame.events);
    const boards = frames.map(({ view }) => boardOf(view));
    expect(firstNotInOrder(this.boards, boards, true), `a view shown at ${code} but not stored`).toBeUndefined();
    expect(this.boards.at(-1), `the last view at ${code}`).toBe(boards.at(-1));
    const stored = events.map((event) => JSON.stringify(event));
    expect(firstNotInOrder(this.events, stored, false), `an event shown at ${code} but not stored`).toBeUndefined();

    const { seat, name } = state.table.members.find(({ id }) => id === state.you[0].member)!;
    const own = events.filter((event) => "seat" in event && event.seat === seat).map(({ type }) => type);
    const traces = own.filter((type) => Object.values(TRACES).includes(type));
    expect(traces, `the stored moves of ${name} at ${code}`).toEqual(this.traces);
    const lines = chat.filter((line) => line.startsWith(name));
    expect(lines, `the stored chat of ${name} at ${code}`).toEqual(this.lines);
  }

  private note(message: ServerMessage): void {
    if ((message.type !== "sync" && message.type !== "update") || !message.view) return;
    if (!(message.view as { hidden?: boolean }).hidden) this.boards.push(boardOf(message.view));
    this.events.push(...(message.events ?? []).map((event) => JSON.stringify(event)));
  }
}
