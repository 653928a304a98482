import "./home.css";
import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { knownTables } from "../device/tables";
import { texts } from "../i18n/texts";
import { LockerButton, PhraseReminder } from "../locker/entrances";
import { hasServer } from "../protocol/transport";
import { openSavedGame } from "../replay/replay-page";
import { EditionSlot } from "../shell/edition";
import { useGames } from "../shell/games";
import { useTitle } from "../shell/page";
import { paths } from "../shell/route";
import { LanguageButton, Settings } from "../shell/settings";
import { Button, LinkButton } from "../ui/button";
import { FileButton } from "../ui/file-button";
import { Landscape } from "../ui/landscape";
import { LedgerLink } from "../ui/ledger-link";
import { Locomotive } from "../ui/locomotive";
import { Sheet } from "../ui/sheet";
import { CodeForm } from "./code-form";
import { GameBox } from "./game-box";
import { RecentTables } from "./recent-tables";

const TABLES_SHOWN = 4;

export function HomePage() {
  const t = texts("shell").home;
  const { settings, unofficial } = texts("shell").page;
  const games = useGames();
  const tables = useStore(knownTables).filter(({ tokens }) => tokens.length > 0);
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle("Railhead");

  return (
    <div class="home">
      <header class="hero">
        <Landscape />
        <div class="hero-tools">
          <LanguageButton />
          <Button kind="quiet" icon="menu" label={settings} onClick={() => setSettingsOpen(true)} />
        </div>
        <h1>Railhead</h1>
        <p>{t.motto}</p>
        <div class="rails" />
        <div class="hero-train steaming">
          <Locomotive />
        </div>
      </header>
      <main class="box-grid">
        {hasServer() ? <CodeForm /> : <EditionSlot name="homeTop" />}
        <PhraseReminder />
        <RecentTables title={t.latestTable} tables={tables.slice(0, 1)} games={games} />
        {games.map((listed) => (
          <GameBox key={listed.id} {...listed} />
        ))}
        {games.map(({ id, game: { solo } }) => solo && <solo.Entrance key={id} />)}
        <RecentTables title={t.otherTables} tables={tables.slice(1, TABLES_SHOWN)} games={games} />
        <LedgerLink class="card workshop-link" href={paths.workshop}>
          <b>{t.workshop}</b>
          {t.aboutWorkshop}
        </LedgerLink>
        <div class="buttons">
          <LinkButton href={paths.record} icon="star">
            {t.record}
          </LinkButton>
          <LockerButton />
          <FileButton onPick={([file]) => openSavedGame(file)}>{t.openFile}</FileButton>
        </div>
        <EditionSlot name="homeBottom" />
      </main>
      <footer class="note">
        {games.map(({ id, game }) => (
          <p key={id}>
            {game.text().credit} {unofficial}
          </p>
        ))}
      </footer>
      {settingsOpen && (
        <Sheet title={settings} onClose={() => setSettingsOpen(false)}>
          <Settings />
        </Sheet>
      )}
    </div>
  );
}
