import type { Refusal } from "../../../protocol/messages";
import type { HeldSeat, PlayProps } from "../../module";
import type { Action, BrainTrain, SeatView, TrainScene } from "../types";

/** One seat's part in the present moment. */
export interface Turn extends TrainScene {
  seat: number;
  own: SeatView;
  /** Other seats are played on this device too. */
  shared: boolean;
  can(type: Action["type"]): boolean;
  act(action: Action): Promise<boolean>;
  attempt(action: Action): Promise<Refusal | null>;
  explain(refusal: Refusal): string;
}

export function turnOf(props: PlayProps<BrainTrain>, { seat, view: own }: HeldSeat<BrainTrain>): Turn {
  return {
    ...props,
    seat,
    own,
    shared: props.seats.length > 1,
    can: (type) => own.can.includes(type),
    act: (action) => props.act(seat, action),
    attempt: (action) => props.attempt(seat, action),
  };
}

const MOST_AWAITED_FIRST: Action["type"][] = [
  "vote",
  "choose",
  "mark",
  "give_idea",
  "give_letter",
  "associate",
  "final_answer",
  "pass",
  "appeal",
  "answer",
  "propose",
];

/** On a shared device, the seat that the table is waiting for. */
export function mostAwaited(seats: HeldSeat<BrainTrain>[]): HeldSeat<BrainTrain> {
  const able = MOST_AWAITED_FIRST.map((type) => seats.find(({ view }) => view.can.includes(type)));
  return able.find(Boolean) ?? seats[0];
}
