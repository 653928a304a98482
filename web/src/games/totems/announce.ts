import type { TotemsEvent, TotemsKind } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import type { Scene } from "../module";
import { destination } from "./board/geometry";
import { describeRide } from "./board/rides";
import type { Totems } from "./scene";
import { chanceCard, sideOf } from "./seats";
import { tableName } from "./table-names";
import { listDice, wordEffect } from "./wording";

/** The event with which a space answers a roll that ends on it. */
const ANSWERS: Partial<Record<TotemsKind, TotemsEvent["type"]>> = {
  chance: "chance_drawn",
  reward: "reward_drawn",
  enemy: "delayed",
  trap: "delayed",
};

/** Whether a move ended on a space that would have answered a roll, but does not answer a card. */
function passedOver(move: TotemsEvent, kind: TotemsKind, events: TotemsEvent[]): boolean {
  const answer = ANSWERS[kind];
  return answer !== undefined && events.includes(move) && !events.some(({ type }) => type === answer);
}

export function announce(event: TotemsEvent, { setup, view, players, events }: Scene<Totems>): string | null {
  const t = texts("totems");
  const { told } = t;
  const kindUnder = (seat: number) => setup.spaces[view.pawns[seat].space].kind;
  const name = "seat" in event ? players[event.seat].name : "";
  switch (event.type) {
    case "rolled_for_first":
    case "rolled":
      return told[event.type]({ name, dice: listDice(event.dice) });
    case "turn_began":
    case "turn_missed":
    case "won":
      return told[event.type]({ name });
    case "delayed": {
      const kind = kindUnder(event.seat);
      return told.delayed[kind === "enemy" || kind === "trap" ? kind : "card"]({ name });
    }
    case "reward_drawn":
      return kindUnder(event.seat) === "reward" ? told.reward_drawn({ name }) : told.first_reward({ name });
    case "moved": {
      const { kind } = setup.spaces[destination(event)];
      const walk = told.moved({ name, count: event.path.length, space: t.spaces[kind] });
      return passedOver(event, kind, events) ? `${walk} ${told.idle_space}` : walk;
    }
    case "move_offered":
      return event.by_card ? told.sent_forward({ name: players[view.mover].name, count: event.steps }) : null;
    case "moved_back":
      return told.moved_back({ name, count: event.path.length });
    case "piece_collected":
      return told.piece_collected({ name, piece: event.piece, building: pickText(sideOf(setup, event.seat).building) });
    case "captive_freed":
      return told.captive_freed({ name, captive: pickText(sideOf(setup, event.seat).captive) });
    case "chance_drawn": {
      const card = chanceCard(setup, event.seat, event.card);
      const drawn = told.chance_drawn({ name, story: pickText(card.text), effect: wordEffect(card) });
      return event.stopped_by ? `${drawn} ${t.trailEnds[event.stopped_by]}` : drawn;
    }
    case "turn_card_played":
      return told.turn_card_played({ name, table: tableName(event.table), way: told.ways[event.quarters - 1] });
    case "table_turned": {
      const rides = event.riders.map((rider) => `${players[rider.seat].name}: ${describeRide(setup, rider)}.`);
      return [t.tableHasTurned({ table: tableName(event.table) }), ...rides].join(" ");
    }
    case "frozen":
      return told.frozen({ name, table: tableName(event.table) });
    case "freeze_answered":
      return told.freeze_answered({ name, freeze: event.freeze });
    case "discarded":
    case "reward_dealt":
      return told[event.type]({ name, card: t.cards[event.card] });
    case "discard_due":
      return told.discard_due({ name: players[view.mover].name });
    case "chance_reshuffled":
    case "rewards_reshuffled":
      return told[event.type];
    default:
      return null;
  }
}
