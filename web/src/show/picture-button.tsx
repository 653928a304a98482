import { language } from "../i18n/language";
import { texts } from "../i18n/texts";
import type { FinishedGame } from "../protocol/messages";
import { displayName } from "../shell/names";
import { useSession, type Session } from "../table/session";
import { Button } from "../ui/button";
import { complain } from "../ui/messages";
import { download } from "../workshop/files";
import { ballotOf } from "./ballot";
import { scoresOf } from "./evening";
import type { Poster } from "./poster";
import { MOST_SCORES_SHOWN } from "./tally";

function posterOf(session: Session, evening: FinishedGame[]): Poster {
  const t = texts("shell").evening;
  const { game, scene } = session;
  const { players, winners, summary, ended_at } = evening.at(-1)!;
  const story = game.story?.({ ...scene!, ballot: ballotOf(session, false) });
  const scores = scoresOf(evening).slice(0, MOST_SCORES_SHOWN);
  const tally = {
    label: t.title({ count: evening.length }),
    text: scores.map((score) => `${displayName(score)}: ${t.wins({ count: score.wins })}`).join("\n"),
  };
  return {
    title: game.text().name,
    date: new Date(ended_at).toLocaleDateString(language.value, { year: "numeric", month: "long", day: "numeric" }),
    headline: story?.headline ?? game.recap(summary),
    players: players.map((player, seat) => ({
      name: displayName(player),
      won: winners.includes(seat),
      ...session.lookOf(player),
    })),
    lines: [...(story?.lines ?? []), ...(evening.length > 1 ? [tally] : [])],
  };
}

/** Saves the game that has just ended as a PNG. */
export function PictureButton({ evening }: { evening: FinishedGame[] }) {
  const t = texts("shell").evening;
  const session = useSession();

  async function save() {
    try {
      const { drawPoster } = await import("./poster");
      const poster = posterOf(session, evening);
      download(await drawPoster(poster), `${poster.title} ${poster.date}`, "png");
    } catch {
      complain(t.noPicture);
    }
  }

  if (evening.length === 0) return null;
  return (
    <Button icon="download" onClick={save}>
      {t.savePicture}
    </Button>
  );
}
