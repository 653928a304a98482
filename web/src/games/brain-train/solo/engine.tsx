/** Solo games are stored nowhere but here: each request tells the engine all that has been done so far. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BrainTrainSoloRequest, BrainTrainSoloView } from "../../../generated/protocol";
import { findWording } from "../../../i18n/refusal";
import { api, refusalOf } from "../../../protocol/api";
import type { Refusal } from "../../../protocol/messages";
import { explain } from "../../../shell/explain";
import { Loading, Trouble } from "../../../shell/page";
import { forgetGameDrafts } from "../../../ui/draft";
import { playRefusals } from "../refusals";

export type GameRequest = Exclude<BrainTrainSoloRequest, { type: "offer_words" }>;

export const ask = (request: GameRequest) => api.playAlone<BrainTrainSoloView>("brain-train", request);

export function explainSolo(refusal: Refusal): string {
  return findWording(refusal, [playRefusals()]) ?? explain(refusal);
}

/** The same for requests that lead to the same game. */
function positionOf(request: GameRequest): string {
  return JSON.stringify(request, (name, value) => (name === "anyway" ? undefined : value));
}

export interface SoloGame<Request> {
  /** Undefined until the first answer. */
  shown?: BrainTrainSoloView;
  /** Why the game cannot be shown. */
  refusal?: Refusal;
  /** Asks for the game one step on, and resolves to its refusal, if any. */
  attempt(next: Request): Promise<Refusal | null>;
}

/** Shows the game that `request` describes. `keep` must make a step that the engine has accepted the new `request`. */
export function useSoloGame<Request extends GameRequest>(
  request: Request,
  keep: (next: Request, shown: BrainTrainSoloView) => void,
): SoloGame<Request> {
  const [answer, setAnswer] = useState<{ shown?: BrainTrainSoloView; refusal?: Refusal }>({});
  const answered = useRef("");
  const asking = useRef(false);
  const wanted = positionOf(request);

  useLayoutEffect(() => {
    forgetGameDrafts();
    return forgetGameDrafts;
  }, []);
  useEffect(() => {
    if (answered.current === wanted) return;
    answered.current = wanted;
    const showIfWanted = (result: typeof answer) => answered.current === wanted && setAnswer(result);
    ask(request).then(
      (shown) => showIfWanted({ shown }),
      (error) => showIfWanted({ refusal: refusalOf(error) }),
    );
  }, [wanted]);

  async function attempt(next: Request): Promise<Refusal | null> {
    // Two steps from one position would each overwrite the other.
    if (asking.current) return { code: "not_now" };
    asking.current = true;
    try {
      const shown = await ask(next);
      answered.current = positionOf(next);
      setAnswer({ shown });
      keep(next, shown);
      return null;
    } catch (error) {
      return refusalOf(error);
    } finally {
      asking.current = false;
    }
  }

  return { ...answer, attempt };
}

/** The page until there is a game to show. */
export function Awaiting({ refusal }: { refusal?: Refusal }) {
  return refusal ? <Trouble>{explainSolo(refusal)}</Trouble> : <Loading />;
}
