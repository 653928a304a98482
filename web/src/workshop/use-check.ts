import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../protocol/api";
import type { Checked, Refusal } from "../protocol/messages";
import type { Craft } from "./craft";

const PAUSE_MS = 350;
const RETRY_MS = 2000;
const PASSING = ["too_fast", "server_busy", "server_unreachable"];

export interface Verdict {
  checked?: Checked;
  /** Why the document could not be checked. */
  refusal?: Refusal;
  /** It is about the document as it is now. */
  fresh: boolean;
}

/** Has the server check the document whenever the editing pauses. */
export function useCheck(craft: Craft, doc: unknown): Verdict {
  const [answer, setAnswer] = useState<Omit<Verdict, "fresh"> & { doc?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(ask, answer.doc ? PAUSE_MS : 0);
    async function ask() {
      try {
        const checked = await craft.check(doc);
        if (wanted) setAnswer({ doc, checked });
      } catch (error) {
        if (!wanted) return;
        const refusal = refusalOf(error);
        setAnswer({ doc, refusal });
        if (PASSING.includes(refusal.code)) timer = setTimeout(ask, RETRY_MS);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [doc]);
  return { checked: answer.checked, refusal: answer.refusal, fresh: answer.doc === doc };
}
