import { LobbyHint } from "../host/lobby-hint";
import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { explain } from "../shell/explain";
import { displayName } from "../shell/names";
import { Invitation } from "../table/invitation";
import { MemberLine } from "../table/members";
import { useSession } from "../table/session";
import { StartButton } from "../table/start-button";
import { Landscape } from "../ui/landscape";
import { Locomotive } from "../ui/locomotive";
import { kindName, nameOf } from "../workshop/crafts";
import { useDropped } from "../workshop/ties";
import { HostHereButton } from "./desk";

/** Who starts the game, or the button that does. */
function Departure() {
  const { tv: t, table: words } = texts("shell");
  const { table, game, hostName, hosting, mine } = useSession();
  if (hosting) {
    return (
      <>
        {table.cannot_start && <p class="note">{explain(table.cannot_start, game)}</p>}
        <StartButton>{words.start}</StartButton>
      </>
    );
  }
  if (hostName) return <p>{words.hostStarts({ name: hostName })}</p>;
  return (
    <div class="row">
      <p class="grow">{t.firstIsHost}</p>
      {hasServer() && mine.length === 0 && <HostHereButton />}
    </div>
  );
}

/** A class has room for its names alone. */
function Crowd() {
  const { table, playerCount } = useSession();
  return (
    <>
      <h2>{texts("shell").desk.playerCount({ count: playerCount })}</h2>
      <ul class="platform-names">
        {table.members.map((member) => (
          <li key={member.id} class={member.playing && member.connected ? undefined : "away"}>
            {displayName(member)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The TV's lobby: how to join, and who has. */
export function Platform() {
  const t = texts("shell").tv;
  const { table, game, crowded, withoutBots } = useSession();
  const custom = table.content.map(({ kind }) => kind);
  const notes = [
    ...table.content.map(({ kind, label }) => `${kindName(game, kind)}: ${nameOf(label)}`),
    ...useDropped(table, game).map(({ notice }) => notice()),
    ...(game.lobbyNotes?.(table.options, table.preview, custom) ?? []),
  ];
  return (
    <div class={crowded ? "platform crowded" : "platform"}>
      <section class="card stack platform-ticket">
        <h2>{t.allAboard}</h2>
        {hasServer() && <Invitation />}
        {notes.length > 0 && <p class="note">{notes.join(" · ")}</p>}
        <Departure />
        {withoutBots && <p class="note">{withoutBots}</p>}
      </section>
      <section class="stack">
        {table.members.length <= 6 && (
          <div class="cover">
            <game.Cover />
          </div>
        )}
        {crowded ? (
          <Crowd />
        ) : (
          <ul class="platform-crowd ledger">
            {table.members.map((member) => (
              <li key={member.id} class="card">
                <MemberLine member={member} />
              </li>
            ))}
          </ul>
        )}
        <LobbyHint />
      </section>
      <div class="platform-line steaming">
        <Landscape />
        <div class="rails" />
        <Locomotive />
      </div>
    </div>
  );
}
