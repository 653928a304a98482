import { useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import type { Member } from "../protocol/messages";
import { displayName } from "../shell/names";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { useSession, type Session } from "./session";

const folded = (name: string) => name.normalize("NFKC").toLowerCase();

/** Someone who came back on another device leaves their old self behind under the same name. */
function hasTwin(absent: Member, members: Member[]): boolean {
  return members.some(({ connected, name }) => connected && folded(name) === folded(absent.name));
}

/** If the game cannot start without them, they keep their places. */
async function startWithout(session: Session, absent: Member[]): Promise<boolean> {
  const sit = (playing: boolean) =>
    Promise.all(absent.map(({ id }) => session.send({ type: "sit", member: id, playing })));
  const leftOut = (await sit(false)).every(Boolean);
  if (leftOut && (await session.send({ type: "start" }))) return true;
  await sit(true);
  return false;
}

interface Props {
  /** Options to set first. They make it the lesser of two ways to start. */
  changes?: object;
  children: string;
}

/** Starts a game, asking first if that would deal in someone who is offline. */
export function StartButton({ changes, children }: Props) {
  const t = texts("shell").table;
  const session = useSession();
  const { members, cannot_start } = session.table;
  const offline = members.filter(({ playing, bot, connected }) => playing && !bot && !connected);
  /** Those whom the open question names. Whoever comes back meanwhile is not left out. */
  const [asked, setAsked] = useState<number[]>([]);
  const absent = members.filter(({ id, bot, connected }) => asked.includes(id) && !bot && !connected);
  const hopeless = cannot_start !== null && (offline.length === 0 || cannot_start.code === "too_few_players");
  const close = () => setAsked([]);
  const start = () => session.send({ type: "start" });

  async function press() {
    if (changes && !(await session.send({ type: "set_options", options: changes }))) return;
    if (offline.length > 0) setAsked(offline.map(({ id }) => id));
    else await start();
  }

  return (
    <>
      <Button
        kind={changes ? "plain" : "primary"}
        icon={changes && "star"}
        small={changes !== undefined}
        disabled={hopeless}
        onClick={press}
      >
        {children}
      </Button>
      {asked.length > 0 && (
        <Sheet title={absent.length > 0 ? t.notAllHere : t.allHere} onClose={close}>
          {absent.map((member) => (
            <p key={member.id}>
              <b>{t.isOffline({ name: displayName(member) })}</b> {hasTwin(member, members) && t.hasTwin}
            </p>
          ))}
          {absent.length > 0 && (
            <>
              <p class="note">{session.withoutBots ? t.aboutAbsentWithoutBots : t.aboutAbsent}</p>
              <Button kind="primary" onClick={() => startWithout(session, absent)}>
                {t.startWithout}
              </Button>
            </>
          )}
          <Button onClick={start}>{t.startWithAll}</Button>
        </Sheet>
      )}
    </>
  );
}
