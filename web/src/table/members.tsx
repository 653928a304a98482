import { useState } from "preact/hooks";
import { faceOf } from "../characters/face";
import { texts } from "../i18n/texts";
import type { Member } from "../protocol/messages";
import { useServer } from "../shell/games";
import { displayName, levelName } from "../shell/names";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Fold } from "../ui/fields";
import { Icon } from "../ui/icon";
import { isolate } from "../ui/isolate";
import { Sheet } from "../ui/sheet";
import { MemberSheet } from "./member-sheet";
import { NameForm } from "./name-form";
import { useSession } from "./session";

export function MemberLine({ member }: { member: Member }) {
  const t = texts("shell").table;
  const session = useSession();
  const { table } = session;
  const facts = [
    member.id === table.host && t.host,
    session.holds(member) && t.onThisDevice,
    member.bot && t.botOfLevel({ level: levelName(member.bot) }),
    member.stand_in && (session.withoutBots ? t.forfeitsTurns : t.botPlays),
    !member.bot && !member.connected && t.offline,
    (table.stage === "playing" ? member.seat === null : !member.playing) && t.sitsOut,
  ].filter(Boolean);
  return (
    <>
      <Avatar name={member.name} face={faceOf(member)} paint={session.paintOf(member)} />
      <span class="grow">
        <b>{displayName(member)}</b> {member.id === table.host && <Icon name="crown" />}
        <span class="note">{facts.join(" · ")}</span>
      </span>
    </>
  );
}

function Removed() {
  const t = texts("shell").table;
  const session = useSession();
  return (
    <Fold title={t.removedPlayers}>
      <ul class="ledger">
        {session.table.removed.map(({ member, name }) => (
          <li key={member} class="entry">
            <b class="grow">{isolate(name)}</b>
            <Button
              small
              label={t.readmitWho({ name: isolate(name) })}
              onClick={() => session.send({ type: "readmit", member })}
            >
              {t.readmit}
            </Button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Members() {
  const t = texts("shell").table;
  const session = useSession();
  const { table, hosting, crowded } = session;
  const [openId, setOpenId] = useState<number | null>(null);
  const open = table.members.find(({ id }) => id === openId);

  function moveUp(index: number) {
    const order = table.members.map(({ id }) => id);
    [order[index - 1], order[index]] = [order[index], order[index - 1]];
    return session.send({ type: "arrange", order });
  }

  return (
    <>
      <ol
        class={crowded ? "ledger members crowded" : "ledger members"}
        tabIndex={crowded ? 0 : undefined}
        aria-label={t.players}
      >
        {table.members.map((member, index) => (
          <li key={member.id}>
            <MemberLine member={member} />
            {hosting && table.stage === "lobby" && index > 0 && (
              <Button
                kind="quiet"
                icon="up"
                label={t.moveUp({ name: displayName(member) })}
                onClick={() => moveUp(index)}
              />
            )}
            {(hosting || session.holds(member)) && (
              <Button
                kind="quiet"
                icon="more"
                label={t.manage({ name: displayName(member) })}
                onClick={() => setOpenId(member.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {hosting && table.removed.length > 0 && <Removed />}
      {open && <MemberSheet member={open} onClose={() => setOpenId(null)} />}
    </>
  );
}

/** A screen that the whole room sees seats no one: their cards would be on it. */
export function AddPlayers({ publicScreen }: { publicScreen?: boolean }) {
  const t = texts("shell").table;
  const session = useSession();
  const { table, hosting, mine, connection } = session;
  const levels = useServer().games.find(({ id }) => id === table.game)?.bots ?? [];
  const [adding, setAdding] = useState(false);

  async function join(name: string) {
    const refusal = await connection.join(name);
    if (!refusal) setAdding(false);
    return refusal;
  }

  return (
    <>
      {session.withoutBots && <p class="note">{session.withoutBots}</p>}
      {hosting && table.stage !== "playing" && !session.withoutBots && (
        <fieldset class="field">
          <legend>{t.addBot}</legend>
          <div class="buttons">
            {levels.map((level) => (
              <Button key={level} small onClick={() => session.send({ type: "add_bot", level })}>
                {levelName(level)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {mine.length > 0 && !publicScreen && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t.addLocal}
        </Button>
      )}
      {adding && (
        <Sheet title={t.addLocal} onClose={() => setAdding(false)}>
          <p>{t.aboutLocal}</p>
          <NameForm label={t.theirName} action={t.add} onSubmit={join} />
        </Sheet>
      )}
    </>
  );
}
