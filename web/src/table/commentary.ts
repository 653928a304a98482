import { useLayoutEffect } from "preact/hooks";
import { robotOf } from "../characters/face";
import { playSound } from "../device/sound";
import type { Store } from "../device/store";
import { lookUp, texts } from "../i18n/texts";
import type { ChatLine } from "../protocol/messages";
import { displayName } from "../shell/names";
import { clearCommentary, comment } from "../ui/commentary";
import { forgetGameDrafts } from "../ui/draft";
import { isolate } from "../ui/isolate";
import { announce, tell } from "../ui/messages";
import type { Session } from "./session";

/** Notices that the screen shows in some other way. */
const QUIET_NOTICES = ["joined", "paused", "resumed"];

export function noticeOf({ notice, name, member }: ChatLine, { table, withoutBots }: Session): string | undefined {
  const t = texts("shell").table;
  const present = table.members.find(({ id }) => id === member);
  // A bot's name depends on its level, which has gone with it.
  const isBotGone = !present && robotOf({ name, bot: "normal" }) !== null;
  const shownName = isBotGone ? t.otherBot : displayName({ name, bot: present?.bot ?? null });
  const wording = notice === "stand_in" && withoutBots ? t.outOfPlay : lookUp(t.notices, notice ?? "");
  return typeof wording === "function" ? wording({ name: isolate(shownName) }) : wording;
}

/** Tells each event to screen readers and the commentary, plays its sound, and flashes what others write. */
export function useCommentary(session: Session, sound: Store<boolean>): void {
  const { game, scene, state, gameNumber } = session;
  const hidden = scene !== null && (game.hidesBoard?.(scene.view) ?? false);

  useLayoutEffect(() => clearCommentary, [scene === null, gameNumber]);
  useLayoutEffect(() => forgetGameDrafts, [scene === null, gameNumber]);
  useLayoutEffect(() => void (hidden && clearCommentary()), [hidden]);

  useLayoutEffect(() => {
    if (!scene) return;
    const told = scene.events.filter((event) => game.announce(event, scene));
    if (told.length > 0) announce(told.map((event) => game.announce(event, scene)).join(" "));
    const headlines = told.filter((event) => game.isHeadline?.(event, scene) ?? true);
    comment(headlines.map((event) => ({ event, sentence: () => game.announce(event, scene)! })));
    if (sound.value) playSound(scene.events.flatMap((event) => game.sound(event) ?? []));
  }, [state.events]);

  useLayoutEffect(() => {
    for (const line of state.news) {
      const notice = noticeOf(line, session);
      const own = session.mine.some(({ id }) => id === line.member);
      if (notice && (QUIET_NOTICES.includes(line.notice!) || session.table.members.length === 1)) announce(notice);
      else if (notice) tell(notice);
      else if (line.text && !own) tell(`${isolate(line.name)}: ${isolate(line.text)}`);
    }
  }, [state.news]);
}
