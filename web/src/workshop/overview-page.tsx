import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { Box } from "../home/box";
import { texts } from "../i18n/texts";
import { PhraseReminder } from "../locker/entrances";
import { hasServer } from "../protocol/transport";
import { useGames, type ListedGame } from "../shell/games";
import { Page } from "../shell/page";
import { go, paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { Button } from "../ui/button";
import { LedgerLink } from "../ui/ledger-link";
import { CodeEntry } from "./code-entry";
import type { CraftEntry } from "./craft";
import { kindName, nameOf } from "./crafts";
import { creations } from "./creations";
import { Glyph } from "./glyph";
import { PrintKitSheet } from "./print-sheet";
import { withSharingState } from "./share-sheet";
import { StartSheet } from "./start-sheet";

function MyCreations({ games }: { games: ListedGame[] }) {
  const t = texts("workshop");
  const mine = useStore(creations);
  if (mine.length === 0) return null;
  return (
    <section class="card">
      <h2>{t.mine}</h2>
      <ul class="ledger">
        {mine.map((creation) => (
          <li key={creation.id}>
            <LedgerLink href={paths.draft(creation.id)}>
              <b>{nameOf(creation) || t.untitled}</b>
              <span class="note">
                {withSharingState(
                  kindName(games.find(({ id }) => id === creation.game)?.game, creation.kind),
                  creation,
                )}
              </span>
            </LedgerLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

function GameCrafts({ id, game }: ListedGame) {
  const t = texts("workshop");
  const [starting, setStarting] = useState<CraftEntry | null>(null);
  const [printing, setPrinting] = useState(false);
  return (
    <Box game={game}>
      <ul class="ledger grow">
        {game.crafts.map((craft) => (
          <li key={craft.kind} class="stack">
            <p>{craft.text().about}</p>
            <Button kind="good" icon="plus" onClick={() => setStarting(craft)}>
              {craft.text().create}
            </Button>
          </li>
        ))}
      </ul>
      {hasServer() && (
        <Button onClick={() => setPrinting(true)}>
          <Glyph name="print" />
          {t.printKit}
        </Button>
      )}
      {starting && <StartSheet game={id} entry={starting} onClose={() => setStarting(null)} />}
      {printing && <PrintKitSheet id={id} game={game} onClose={() => setPrinting(false)} />}
    </Box>
  );
}

export function OverviewPage() {
  const t = texts("workshop");
  const games = useGames();
  return (
    <Page title={t.workshop} tools={<LanguageButton />}>
      <div class="box-grid workshop-overview">
        <PhraseReminder />
        <MyCreations games={games} />
        {games.map((listed) => (
          <GameCrafts key={listed.id} {...listed} />
        ))}
        {hasServer() && (
          <section class="card stack">
            <h2>{t.openShared}</h2>
            <CodeEntry action={t.open} onCode={(code) => go(paths.creation(code))} />
          </section>
        )}
      </div>
    </Page>
  );
}
