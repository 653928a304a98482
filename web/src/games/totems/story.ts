import { texts } from "../../i18n/texts";
import type { Scene, Story } from "../module";
import { describeMoment } from "./moments";
import type { Totems } from "./scene";

export function story(scene: Scene<Totems>): Story {
  const t = texts("totems");
  const { view, players } = scene;
  const lines = players.flatMap(({ name }, seat) => {
    const moment = view.moments?.[seat];
    return moment ? [{ label: name, text: describeMoment({ scene, seat, moment }) }] : [];
  });
  return { headline: view.winner === null ? t.phases.over : t.told.won({ name: players[view.winner].name }), lines };
}
