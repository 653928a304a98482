import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import { tell } from "../ui/messages";
import type { Craft } from "./craft";
import { readPart } from "./creations";
import { DraftKeeper } from "./draft-keeper";
import { begin, record, redo, undo } from "./history";

/** A tab that was asleep hears of no change to storage, so it also looks when it wakes. */
const TIMES_TO_LOOK = ["storage", "pageshow", "focus"];

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}

/** A creation's document with its undo history. Every change is saved on the device, and other tabs' are followed. */
export function useDraft(id: string, craft: Craft) {
  const [history, setHistory] = useState(() => begin<unknown>(readPart(id, "draft")));
  const [keeper] = useState(() => new DraftKeeper(id));
  const { doc } = history;
  const saved = useRef(doc);

  useLayoutEffect(() => {
    if (saved.current === doc) return;
    saved.current = doc;
    const keptRival = keeper.save(craft.name(doc), doc);
    if (keptRival) tell(texts("workshop").rivalKept);
  }, [doc]);

  useLayoutEffect(() => {
    function follow() {
      const news = keeper.takeNews();
      if (news === null) return;
      saved.current = news;
      setHistory((before) => record(before, news, "another tab"));
    }
    for (const time of TIMES_TO_LOOK) addEventListener(time, follow);
    return () => TIMES_TO_LOOK.forEach((time) => removeEventListener(time, follow));
  }, []);

  useEffect(() => {
    // By `code`, so that the keys work in a Russian layout too.
    function press(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code) || isTyping(event.target)) return;
      event.preventDefault();
      setHistory(event.code === "KeyY" || event.shiftKey ? redo : undo);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return {
    doc,
    edit: (edited: unknown, gesture?: string) => setHistory((before) => record(before, edited, gesture)),
    undo: history.past.length > 0 ? () => setHistory(undo) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redo) : undefined,
  };
}
