import type { TotemsEvent, TotemsSetup } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import type { Scene } from "../module";
import { announce } from "./announce";
import { Building } from "./building";
import { Picture } from "./pictures";
import type { News } from "./playback/news";
import { RewardIcon } from "./reward-cards";
import { Riders } from "./riders";
import type { ChanceDrawn, Totems } from "./scene";
import { chanceCard, pawnArt, sideOf } from "./seats";
import { tableName } from "./table-names";
import { wordEffect } from "./wording";

function Illustration({ event, setup }: { event: TotemsEvent; setup: TotemsSetup }) {
  switch (event.type) {
    case "piece_collected":
      return <Building side={sideOf(setup, event.seat)} pieces={event.piece} />;
    case "captive_freed":
    case "won":
      return <Picture name={sideOf(setup, event.seat).captive_art} />;
    case "frozen":
      return <RewardIcon card="freeze" />;
    case "rolled_for_first":
      return <Picture name={pawnArt(setup, event.seat)} />;
    default:
      return null;
  }
}

function ChanceNotice({ event, scene }: { event: ChanceDrawn; scene: Scene<Totems> }) {
  const t = texts("totems");
  const card = chanceCard(scene.setup, event.seat, event.card);
  const walked = scene.events.find((other) => other.type === "moved_back");
  return (
    <div class={`tt-notice tt-chance ${card.effect}${event.stopped_by ? " cut-short" : ""}`}>
      <span class="tt-illustration">
        <Picture name={card.art} />
      </span>
      <p>
        {pickText(card.text)}
        <b class="tt-effect">
          {scene.players[event.seat].name}: {wordEffect(card)}
        </b>
        {event.stopped_by && `${t.onlyBack({ count: walked?.path.length ?? 0 })} ${t.trailEnds[event.stopped_by]}`}
      </p>
    </div>
  );
}

/** A chance card or another piece of news, for all to see. */
export function Notice({ news: { event, events }, scene }: { news: News; scene: Scene<Totems> }) {
  const then = { ...scene, events };
  if (event.type === "chance_drawn") return <ChanceNotice event={event} scene={then} />;
  if (event.type === "table_turned") {
    return (
      <div class="tt-notice tt-ride">
        <p>{texts("totems").tableHasTurned({ table: tableName(event.table) })}</p>
        <Riders scene={then} riders={event.riders} />
      </div>
    );
  }
  return (
    <div class="tt-notice">
      <span class="tt-illustration">
        <Illustration event={event} setup={scene.setup} />
      </span>
      <p>{announce(event, then)}</p>
    </div>
  );
}
