import { useLayoutEffect, useMemo } from "preact/hooks";
import { useStore } from "../../../device/store";
import type { Scene } from "../../module";
import { readNews } from "../read-aloud";
import type { Totems } from "../scene";
import { Reading, type News } from "./news";
import { usePlayback, type Show } from "./playback";

/**
 * The playback of a game in progress, whose notices stay long enough to be read. A card drawn by one of `ownSeats`
 * waits for no other: its reader has gone on playing, and may have to move by it.
 */
export function useLiveShow(scene: Scene<Totems>, ownSeats: number[] = []): Show {
  const reading = useMemo(() => new Reading(scene.setup), [scene.setup]);
  const beingRead = useStore(reading);
  useLayoutEffect(() => () => reading.clear(), [reading]);

  function read(news: News) {
    if (news.event.type === "chance_drawn" && ownSeats.includes(news.event.seat)) reading.clear();
    reading.add(news);
    readNews(news, scene);
  }

  const show = usePlayback(scene, read);
  return { ...show, stage: { ...show.stage, notice: beingRead ?? show.stage.notice } };
}
