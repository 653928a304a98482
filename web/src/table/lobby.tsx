import { CharacterPicker } from "../characters/picker";
import { LobbyHint } from "../host/lobby-hint";
import { texts } from "../i18n/texts";
import { useGames } from "../shell/games";
import { explain } from "../shell/explain";
import { Dock } from "../ui/dock";
import { Segments } from "../ui/fields";
import { TableContents } from "../workshop/table-contents";
import { Invitation, InviteButton } from "./invitation";
import { AddPlayers, Members } from "./members";
import { PastGames } from "./past-games";
import { playerOf, useSession } from "./session";
import { StartButton } from "./start-button";

export function GameCard() {
  const t = texts("shell").table;
  const session = useSession();
  const { table, game, hosting } = session;
  const games = useGames();
  return (
    <section class="card stack">
      <h2>{game.text().name}</h2>
      {!hosting && <p class="note">{t.hostChooses}</p>}
      {hosting && games.length > 1 && (
        <Segments
          label={t.game}
          value={table.game}
          choices={games.map(({ id, game }) => ({ value: id, label: game.text().name }))}
          onChange={(id) => session.send({ type: "choose_game", game: id })}
        />
      )}
      <TableContents />
      <fieldset class="stack" disabled={!hosting}>
        <game.Options
          options={table.options}
          preview={table.preview}
          custom={table.content.map(({ kind }) => kind)}
          players={table.members.filter(({ playing }) => playing).map(playerOf)}
          editable={hosting}
          change={(options) => session.send({ type: "set_options", options })}
        />
      </fieldset>
    </section>
  );
}

export function Lobby() {
  const t = texts("shell").table;
  const session = useSession();
  const { table, game, hosting } = session;
  return (
    <>
      <div class="column lobby">
        <div class="stack">
          <section class="card stack">
            <Invitation />
            <LobbyHint />
            <div class="buttons">
              <InviteButton />
            </div>
          </section>
          {session.mine.length > 0 && (
            <section class="card stack">
              <h2>{texts("shell").characters.yours}</h2>
              <CharacterPicker member={session.mine[0]} />
            </section>
          )}
          <section class="card stack">
            <h2>{session.crowded ? texts("shell").desk.playerCount({ count: session.playerCount }) : t.players}</h2>
            <Members />
            <AddPlayers />
          </section>
        </div>
        <div class="stack">
          <GameCard />
          {session.gamesPlayed > 0 && (
            <section class="card">
              <h2>{t.pastGames}</h2>
              <PastGames />
            </section>
          )}
        </div>
      </div>
      <Dock>
        {table.cannot_start && <p class="centred note">{explain(table.cannot_start, game)}</p>}
        {hosting ? (
          <StartButton>{t.start}</StartButton>
        ) : (
          session.hostName && <p class="centred">{t.hostStarts({ name: session.hostName })}</p>
        )}
      </Dock>
    </>
  );
}
