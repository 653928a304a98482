import "./record.css";
import { useEffect } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { PhraseReminder } from "../locker/entrances";
import { useGames } from "../shell/games";
import { Page } from "../shell/page";
import { LanguageButton } from "../shell/settings";
import { catchUp } from "./catch-up";
import { GameRecord } from "./game-record";
import { Moving, Offer } from "./moving";
import { PastGames } from "./past-games";
import { record } from "./record";

export function RecordPage({ offered }: { offered?: string }) {
  const t = texts("shell").record;
  const games = useGames();
  const played = useStore(record);
  useEffect(() => void catchUp(), []);
  return (
    <Page title={t.title} tools={<LanguageButton />}>
      <div class="column">
        {offered && <Offer data={offered} />}
        <PhraseReminder />
        {games.map(({ id, game }) => (
          <GameRecord key={id} game={game} played={played.filter((entry) => entry.game === id)} />
        ))}
        <Moving />
        <PastGames played={played} />
      </div>
    </Page>
  );
}
