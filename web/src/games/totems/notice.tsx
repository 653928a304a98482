import { translate } from "../../i18n/language";
import { Icon } from "../../ui/icon";
import type { Scene } from "../module";
import { announce } from "./announce";
import { Building } from "./building";
import { Picture, SpacePicture } from "./pictures";
import { RewardIcon, TurnIcon } from "./reward-cards";
import { chanceCard, pawnArt, sideOf } from "./seats";
import { words } from "./text";
import type { GameEvent, Setup, Totems } from "./types";

function Illustration({ event, setup }: { event: GameEvent; setup: Setup }) {
  switch (event.type) {
    case "piece_collected":
      return <Building side={sideOf(setup, event.seat)} pieces={event.piece} />;
    case "captive_freed":
    case "won":
      return <Picture name={sideOf(setup, event.seat).captive_art} />;
    case "reward_drawn":
      return <SpacePicture setup={setup} kind="reward" />;
    case "discarded":
      return <RewardIcon card={event.card} />;
    case "turn_card_played":
      return <TurnIcon quarters={event.quarters} />;
    case "frozen":
      return <RewardIcon card="freeze" />;
    case "rolled_for_first":
      return <Picture name={pawnArt(setup, event.seat)} />;
    default:
      return <Icon name="pause" />;
  }
}

/** A chance card or another piece of news, for all to see. */
export function Notice({ event, scene }: { event: GameEvent; scene: Scene<Totems> }) {
  if (event.type !== "chance_drawn") {
    return (
      <div class="tt-notice">
        <span class="tt-illustration">
          <Illustration event={event} setup={scene.setup} />
        </span>
        <p>{announce(event, scene)}</p>
      </div>
    );
  }
  const card = chanceCard(scene.setup, event.seat, event.card);
  return (
    <div class={`tt-notice tt-chance ${card.effect}`}>
      <span class="tt-illustration">
        <Picture name={card.art} />
      </span>
      <p>
        {translate(card.text)}
        <b class="tt-effect">
          {scene.players[event.seat].name}: {words().effects[card.effect](card.spaces)}
        </b>
      </p>
    </div>
  );
}
