import { useState } from "preact/hooks";
import type { BrainTrainSoloRequest, BrainTrainWordsToPick } from "../../../generated/protocol";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { api, refusalOf } from "../../../protocol/api";
import { useLoaded } from "../../../shell/use-loaded";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/form";
import { capitals } from "../letters";
import type { Drive } from "./driving";
import { ask, explainSolo } from "./engine";

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

function offerWords(seed: number) {
  const request: BrainTrainSoloRequest = { type: "offer_words", language: language.value, seed };
  return api.playAlone<BrainTrainWordsToPick>("brain-train", request);
}

/** A few words from the deck, or one's own. `onPick` gets a route that the engine has accepted. */
export function PickWord({ about, forBot, onPick }: { about: string; forBot: boolean; onPick(drive: Drive): void }) {
  const t = texts("brain-train-solo").pick;
  const [seed, setSeed] = useState(newSeed);
  const offer = useLoaded(seed, () => offerWords(seed));
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  async function pick(secret: string) {
    const drive: Drive = { type: "drive_route", language: language.value, secret, clues: [], for_bot: forBot };
    try {
      await ask(drive);
      onPick(drive);
    } catch (error) {
      setProblem(explainSolo(refusalOf(error)));
    }
  }

  return (
    <section class="card stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p>{about}</p>
      <div class="buttons words-offered">
        {offer.value?.words.map((word) => (
          <Button key={word} onClick={() => pick(word)}>
            {capitals(word, language.value)}
          </Button>
        ))}
      </div>
      <Button kind="quiet" small onClick={() => setSeed(newSeed())}>
        {t.others}
      </Button>
      <Form class="entry" onSubmit={() => pick(typed)}>
        <input
          class="input"
          autocomplete="off"
          autocapitalize="none"
          aria-label={t.own}
          placeholder={t.own}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary" submit>
          {t.take}
        </Button>
      </Form>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
