import { texts } from "../i18n/texts";
import type { MemberCommand } from "../protocol/messages";
import { hasServer } from "../protocol/transport";
import { Settings } from "../shell/settings";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Fold, Select, Toggle } from "../ui/fields";
import { InviteButton } from "./invitation";
import { AddPlayers, Members } from "./members";
import { PastGames } from "./past-games";
import { useSession } from "./session";

const TURN_SECONDS = [0, 15, 30, 60, 120, 300, 600];

function turnLength(seconds: number): string {
  const t = texts("shell").table;
  if (seconds === 0) return t.noTurnClock;
  return seconds % 60 ? t.seconds({ count: seconds }) : t.minutes({ count: seconds / 60 });
}

export function HostTools({ onDone }: { onDone(): void }) {
  const t = texts("shell").table;
  const session = useSession();
  const { table } = session;
  async function sendAndClose(command: MemberCommand) {
    if (await session.send(command)) onDone();
  }
  return (
    <>
      <h3>{t.hostTools}</h3>
      {table.stage === "playing" && (
        <div class="buttons">
          {!table.paused && (
            <Button icon="pause" onClick={() => sendAndClose({ type: "pause" })}>
              {t.pause}
            </Button>
          )}
          <ConfirmButton warning={t.aboutEnding} onConfirm={() => sendAndClose({ type: "end_game" })}>
            {t.endGame}
          </ConfirmButton>
        </div>
      )}
      {hasServer() && (
        <Toggle
          label={t.lock}
          note={t.aboutLock}
          checked={table.locked}
          onChange={(locked) => session.send({ type: "lock", locked })}
        />
      )}
      {hasServer() && (
        <Toggle
          label={texts("shell").desk.chat}
          note={texts("shell").desk.aboutChat}
          checked={!table.chat_off}
          onChange={(on) => session.send({ type: "set_chat", off: !on })}
        />
      )}
      <Select
        label={t.turnClock}
        note={session.withoutBots ? t.aboutTurnClockWithoutBots : t.aboutTurnClock}
        value={table.turn_seconds}
        choices={[...new Set([...TURN_SECONDS, table.turn_seconds])].map((value) => ({
          value,
          label: turnLength(value),
        }))}
        onChange={(seconds) => session.send({ type: "set_turn_clock", seconds })}
      />
    </>
  );
}

function DeleteTable() {
  const t = texts("shell").table;
  const session = useSession();
  const deleter = session.deleterOf(session.table.history);
  if (deleter === undefined) return null;
  return (
    <ConfirmButton warning={t.aboutDeletingTable} onConfirm={() => session.send({ type: "delete_table" }, deleter)}>
      {t.deleteTable}
    </ConfirmButton>
  );
}

export function Menu({ onDone }: { onDone(): void }) {
  const t = texts("shell").table;
  const { table, hosting, gamesPlayed } = useSession();
  const inLobby = table.stage === "lobby";
  return (
    <>
      {hosting && <HostTools onDone={onDone} />}
      {!inLobby && (
        <>
          <h3>{t.players}</h3>
          <Members />
          <AddPlayers />
          <div class="buttons">
            <InviteButton />
          </div>
        </>
      )}
      {!inLobby && gamesPlayed > 0 && (
        <Fold title={t.pastGames}>
          <PastGames />
        </Fold>
      )}
      <h3>{texts("shell").page.settings}</h3>
      <Settings />
      <DeleteTable />
    </>
  );
}
