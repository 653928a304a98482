import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import type { FinishedGame } from "../protocol/messages";
import { displayName } from "../shell/names";
import { useSession } from "../table/session";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { eveningOf, scoresOf } from "./evening";

export const MOST_SCORES_SHOWN = 6;

/** This evening's games. Those that have left the table's history are fetched if the evening may reach back to them. */
export function useEvening(): FinishedGame[] {
  const { table, connection } = useSession();
  const [older, setOlder] = useState<FinishedGame[]>([]);
  const reachesBack = table.older_games > 0 && eveningOf(table.history).length === table.history.length;
  useEffect(() => {
    if (reachesBack) void connection.olderGames().then((games) => Array.isArray(games) && setOlder(games));
  }, [reachesBack, table.older_games]);
  return eveningOf(reachesBack ? [...older, ...table.history] : table.history);
}

/** Wins so far this evening, from its second game on. */
export function Tally({ games }: { games: FinishedGame[] }) {
  const t = texts("shell").evening;
  const session = useSession();
  if (games.length < 2) return null;
  const scores = scoresOf(games);
  const unlisted = scores.length - MOST_SCORES_SHOWN;
  return (
    <section class="tally" aria-label={t.title({ count: games.length })}>
      <h3>{t.title({ count: games.length })}</h3>
      <ol>
        {scores.slice(0, MOST_SCORES_SHOWN).map((score) => (
          <li key={score.member}>
            <Avatar name={score.name} {...session.lookOf(score)} />
            <b>{displayName(score)}</b>
            <span role="img" aria-label={t.wins({ count: score.wins })}>
              <Icon name="crown" />
              {score.wins}
            </span>
          </li>
        ))}
        {unlisted > 0 && <li>+{unlisted}</li>}
      </ol>
    </section>
  );
}
