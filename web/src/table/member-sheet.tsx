import { CharacterPicker } from "../characters/picker";
import { texts } from "../i18n/texts";
import type { Member, MemberCommand } from "../protocol/messages";
import { hasServer } from "../protocol/transport";
import { useServer } from "../shell/games";
import { displayName } from "../shell/names";
import { paths } from "../shell/route";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Fold } from "../ui/fields";
import { ShareLink } from "../ui/share-link";
import { Sheet } from "../ui/sheet";
import { NameForm } from "./name-form";
import { useSession } from "./session";

/** What a member may do about themselves, and the host about them. */
export function MemberSheet({ member, onClose }: { member: Member; onClose(): void }) {
  const t = texts("shell").table;
  const session = useSession();
  const { table, hosting, connection } = session;
  const { url } = useServer();
  const { id } = member;
  const name = displayName(member);
  const own = session.holds(member);
  const token = own ? connection.tokenOf(id) : undefined;
  const seated = table.stage === "playing" && member.seat !== null;
  const botTakesSeat = seated && !session.withoutBots;
  const absent = member.bot !== null || !member.connected;
  const heirs = table.members.filter(({ seat, bot, connected }) => seat === null && !bot && connected);

  async function send(command: MemberCommand, by?: number) {
    if (await session.send(command, by)) onClose();
  }
  const sendAsOwner = (command: MemberCommand) => send(command, own ? id : undefined);

  async function rename(name: string) {
    const refusal = await connection.send({ type: "rename", name, member: id, by: hosting && !own ? table.host! : id });
    if (!refusal) onClose();
    return refusal;
  }

  function aboutReassigning(heir: Member): string {
    const { aboutNewPlayer } = session.game.text();
    return [t.aboutReassigning({ from: name, to: displayName(heir) }), aboutNewPlayer].filter(Boolean).join(" ");
  }

  return (
    <Sheet title={name} onClose={onClose}>
      {(own || (hosting && !member.bot)) && (
        <NameForm label={t.name} action={t.save} initial={member.name} onSubmit={rename} />
      )}
      {own && <CharacterPicker member={member} />}
      {!seated && (
        <Button onClick={() => sendAsOwner({ type: "sit", member: id, playing: !member.playing })}>
          {member.playing ? t.sitOut : t.sitIn}
        </Button>
      )}
      {seated && !member.bot && !member.stand_in && (own || absent) && !session.withoutBots && (
        <Button icon="bot" onClick={() => sendAsOwner({ type: "stand_in", member: id })}>
          {t.standIn}
        </Button>
      )}
      {own && member.stand_in && <Button onClick={() => sendAsOwner({ type: "take_back" })}>{t.takeBack}</Button>}
      {hosting && !absent && id !== table.host && (
        <Button icon="crown" onClick={() => send({ type: "hand_over", member: id })}>
          {t.handOver}
        </Button>
      )}
      {hosting && seated && absent && heirs.length === 0 && <p class="note">{t.noHeirs}</p>}
      {hosting &&
        seated &&
        absent &&
        heirs.map((heir) => (
          <ConfirmButton
            key={heir.id}
            icon="person"
            warning={aboutReassigning(heir)}
            onConfirm={() => send({ type: "reassign", member: id, to: heir.id })}
          >
            {t.reassign({ name: displayName(heir) })}
          </ConfirmButton>
        ))}
      {token && hasServer() && (
        <Fold title={t.seatLink}>
          <p class="note">{t.aboutSeatLink}</p>
          <ShareLink url={url + paths.moveSeat(table.code, token)} />
        </Fold>
      )}
      {own && (
        <ConfirmButton
          warning={botTakesSeat ? t.botKeepsSeat : t.aboutLeaving}
          onConfirm={() => sendAsOwner({ type: "leave" })}
        >
          {t.leave}
        </ConfirmButton>
      )}
      {!own && member.bot && !seated && (
        <Button icon="bin" onClick={() => send({ type: "remove", member: id })}>
          {t.remove}
        </Button>
      )}
      {!own && !member.bot && (
        <ConfirmButton
          icon="bin"
          warning={botTakesSeat ? `${t.aboutRemoving} ${t.botKeepsSeat}` : t.aboutRemoving}
          onConfirm={() => send({ type: "remove", member: id })}
        >
          {t.remove}
        </ConfirmButton>
      )}
    </Sheet>
  );
}
