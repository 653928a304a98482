import { pickText } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import type { Scene } from "../../module";
import { setbackOf } from "../board/rides";
import { Picture } from "../pictures";
import type { Spectacle } from "../playback/stage";
import type { Totems } from "../scene";
import { pawnArt, sideOf } from "../seats";

/** A moment's headline, and the seat that it is about. */
export function headlineOf({ setup, players }: Scene<Totems>, { event, climax }: Spectacle, mover: number) {
  const t = texts("totems");
  const about = (seat: number, words: (values: { name: string }) => string) => ({
    seat,
    words: words({ name: players[seat].name }),
  });
  if (event.type === "won") return about(event.seat, t.told.won);
  if (event.type === "captive_freed") {
    return { seat: event.seat, words: t.banner.freed({ captive: pickText(sideOf(setup, event.seat).captive) }) };
  }
  if (!climax) return about(mover, t.banner.turning);
  if (event.type === "frozen") return about(event.seat, t.banner.frozen);

  const [worstOff] = [...event.riders].sort((a, b) => setbackOf(setup, b) - setbackOf(setup, a));
  const count = setbackOf(setup, worstOff);
  if (count <= 0) return about(worstOff.seat, t.banner.unharmed);
  return about(worstOff.seat, ({ name }) => t.banner.setBack({ name, count }));
}

/** It lies over the commentary, where it hides no pawn. Screen readers have been told the event already. */
export function Banner({ scene, spectacle, mover }: { scene: Scene<Totems>; spectacle: Spectacle; mover: number }) {
  const { seat, words } = headlineOf(scene, spectacle, mover);
  return (
    <div key={words} class={`tt-banner ${spectacle.climax ? spectacle.event.type : ""}`} aria-hidden="true">
      <Picture name={pawnArt(scene.setup, seat)} />
      <b>{words}</b>
    </div>
  );
}
