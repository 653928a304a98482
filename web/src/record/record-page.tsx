import "./record.css";
import { useStore } from "../device/store";
import { translate } from "../i18n/language";
import { useGames } from "../shell/catalogue";
import { dateAndTime } from "../shell/names";
import { Page } from "../shell/page";
import { paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { LedgerLink } from "../ui/ledger-link";
import { GameRecord } from "./game-record";
import { Moving, Offer } from "./moving";
import { record } from "./record";
import { text } from "./text";

const GAMES_LISTED = 50;

export function RecordPage({ offered }: { offered?: string }) {
  const t = translate(text);
  const games = useGames();
  const played = useStore(record);
  return (
    <Page title={t.title} tools={<LanguageButton />}>
      <div class="column">
        {offered && <Offer data={offered} />}
        {games.map(({ id, game }) => (
          <GameRecord key={id} game={game} played={played.filter((entry) => entry.game === id)} />
        ))}
        <section class="card">
          <h2>{t.pastGames}</h2>
          <ul class="ledger">
            {played.length === 0 && <li class="note">{t.empty}</li>}
            {played.slice(0, GAMES_LISTED).map((entry) => {
              const game = games.find(({ id }) => id === entry.game)?.game;
              return (
                <li key={entry.replay}>
                  <LedgerLink href={paths.replay(entry.replay)}>
                    <b>
                      {game && translate(game.text).name} · {entry.won ? t.won : t.lost}
                    </b>{" "}
                    {entry.withBots && <span class="badge">{t.withBots}</span>}
                    <span class="note">{game?.recap(entry.summary)}</span>
                    <span class="note">
                      {dateAndTime(entry.endedAt)} · {entry.players.join(", ")}
                    </span>
                  </LedgerLink>
                </li>
              );
            })}
          </ul>
        </section>
        <Moving />
      </div>
    </Page>
  );
}
