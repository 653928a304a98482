import { translate } from "../../i18n/language";
import type { Scene } from "../module";
import { destination } from "./board/geometry";
import { chanceCard, sideOf } from "./seats";
import { words } from "./text";
import type { GameEvent, Totems } from "./types";

export function announce(event: GameEvent, { setup, players }: Scene<Totems>): string | null {
  const t = words();
  const { told } = t;
  const name = "seat" in event ? players[event.seat].name : "";
  switch (event.type) {
    case "rolled_for_first":
    case "rolled":
      return told[event.type](name, event.dice);
    case "turn_began":
    case "turn_missed":
    case "delayed":
    case "reward_drawn":
    case "won":
      return told[event.type](name);
    case "moved":
      return told.moved(name, event.path.length, t.spaces[setup.spaces[destination(event)].kind]);
    case "moved_back":
      return told.moved_back(name, event.path.length);
    case "piece_collected":
      return told.piece_collected(name, event.piece, translate(sideOf(setup, event.seat).building));
    case "captive_freed":
      return told.captive_freed(name, translate(sideOf(setup, event.seat).captive));
    case "chance_drawn": {
      const card = chanceCard(setup, event.seat, event.card);
      return told.chance_drawn(name, translate(card.text), t.effects[card.effect](card.spaces));
    }
    case "turn_card_played":
      return told.turn_card_played(name, event.table + 1, told.ways[event.quarters - 1]);
    case "table_turned":
      return told.table_turned(event.table + 1, event.riders.map((rider) => players[rider.seat].name).join(", "));
    case "frozen":
      return told.frozen(name, event.table + 1);
    case "freeze_answered":
      return told.freeze_answered(name, event.freeze);
    case "discarded":
    case "reward_dealt":
      return told[event.type](name, t.cards[event.card]);
    case "chance_reshuffled":
    case "rewards_reshuffled":
    case "discard_due":
      return told[event.type];
    default:
      return null;
  }
}
