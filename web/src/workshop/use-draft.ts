import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Craft } from "./craft";
import { readPart, saveDraft } from "./creations";
import { begin, record, redo, undo } from "./history";

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}

/** A creation's document with its undo history. Every change is saved on the device. */
export function useDraft(id: string, craft: Craft) {
  const [history, setHistory] = useState(() => begin<unknown>(readPart(id, "draft")));
  const { doc } = history;
  const saved = useRef(doc);

  useLayoutEffect(() => {
    if (saved.current !== doc) saveDraft(id, craft.name(doc), doc);
    saved.current = doc;
  }, [doc]);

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
