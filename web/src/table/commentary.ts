import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../device/sound";
import type { Store } from "../device/store";
import { translate } from "../i18n/language";
import type { ChatLine } from "../protocol/messages";
import { displayName } from "../shell/names";
import { announce, tell } from "../ui/messages";
import type { Session } from "./session";
import { text } from "./text";

/** Notices that the screen shows in some other way. */
const QUIET_NOTICES = ["joined", "paused", "resumed"];

export function noticeOf({ notice, name, member }: ChatLine, { table }: Session): string | undefined {
  const bot = table.members.find(({ id }) => id === member)?.bot ?? null;
  const notices: Record<string, (name: string) => string> = translate(text).notices;
  return notice === null ? undefined : notices[notice]?.(displayName({ name, bot }));
}

/** Tells each event to screen readers, plays its sound, and flashes what others write. */
export function useCommentary(session: Session, sound: Store<boolean>): void {
  const { game, scene, state } = session;

  useLayoutEffect(() => {
    if (!scene) return;
    const sentences = scene.events.map((event) => game.announce(event, scene)).filter(Boolean);
    if (sentences.length > 0) announce(sentences.join(" "));
    if (sound.value) playSound(scene.events.flatMap((event) => game.sound(event) ?? []));
  }, [state.events]);

  useLayoutEffect(() => {
    for (const line of state.news) {
      const notice = noticeOf(line, session);
      const own = session.mine.some(({ id }) => id === line.member);
      if (notice && (QUIET_NOTICES.includes(line.notice!) || session.table.members.length === 1)) announce(notice);
      else if (notice) tell(notice);
      else if (line.text && !own) tell(`${line.name}: ${line.text}`);
    }
  }, [state.news]);
}
