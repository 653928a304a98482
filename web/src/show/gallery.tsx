/** The TV's edge, where people's reactions and bots' remarks appear for a moment. */
import { useEffect, useRef, useState } from "preact/hooks";
import { faceOf, robotOf } from "../characters/face";
import type { Reaction } from "../generated/protocol";
import { texts } from "../i18n/texts";
import type { Member } from "../protocol/messages";
import { displayName } from "../shell/names";
import { useSession, type Session } from "../table/session";
import { Avatar } from "../ui/avatar";
import { ReactionPicture } from "./reaction-buttons";
import { remarkOf } from "./remarks";

const SHOWN_MS = 4000;
const MOST_SHOWN = 5;
const BETWEEN_REMARKS_MS = 15_000;

interface Bubble {
  id: number;
  /** Absent for a watcher. */
  member?: Member;
  reaction?: Reaction;
  remark?: string;
}

type Show = (bubble: Omit<Bubble, "id">) => void;

function useBubbles(): [Bubble[], Show] {
  const [bubbles, setBubbles] = useState<Bubble[]>([]);
  const count = useRef(0);
  const show: Show = (bubble) => {
    const id = ++count.current;
    setBubbles((shown) => [...shown, { ...bubble, id }].slice(-MOST_SHOWN));
    setTimeout(() => setBubbles((shown) => shown.filter((other) => other.id !== id)), SHOWN_MS);
  };
  return [bubbles, show];
}

function useReactions({ connection }: Session, show: Show): void {
  useEffect(
    () =>
      connection.reaction.subscribe(() => {
        const { reaction, member } = connection.reaction.value!;
        show({ reaction, member: connection.state.value?.table.members.find(({ id }) => id === member) });
      }),
    [connection],
  );
}

function useRemarks({ game, scene, table, state }: Session, show: Show): void {
  const spoken = useRef({ at: -Infinity, count: 0 });
  useEffect(() => {
    if (!scene || table.chat_off || performance.now() < spoken.current.at + BETWEEN_REMARKS_MS) return;
    for (const { seat, mood, afterMs = 0 } of scene.events.flatMap((event) => game.feelings?.(event, scene) ?? [])) {
      const member = table.members.find((one) => one.seat === seat);
      const robot = member && robotOf(member);
      if (!robot) continue;
      spoken.current = { at: performance.now(), count: spoken.current.count + 1 };
      const remark = remarkOf(robot, mood, spoken.current.count);
      setTimeout(() => show({ member, remark }), afterMs);
      return;
    }
  }, [state.events]);
}

export function Gallery() {
  const t = texts("shell").reactions;
  const session = useSession();
  const [bubbles, show] = useBubbles();
  useReactions(session, show);
  useRemarks(session, show);
  if (bubbles.length === 0) return null;
  return (
    <ul class="gallery">
      {bubbles.map(({ id, member, reaction, remark }) => (
        <li key={id}>
          {member && <Avatar name={member.name} face={faceOf(member)} paint={session.paintOf(member)} />}
          {member && <b class={remark ? "visually-hidden" : undefined}>{displayName(member)}</b>}
          {remark && <q>{remark}</q>}
          {reaction && (
            <span role="img" aria-label={t.names[reaction]}>
              <ReactionPicture reaction={reaction} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
