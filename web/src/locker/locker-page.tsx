import { useEffect, useId, useState } from "preact/hooks";
import { useStore } from "../device/store";
import { language } from "../i18n/language";
import { texts } from "../i18n/texts";
import { refusalOf } from "../protocol/api";
import { explain } from "../shell/explain";
import { Page } from "../shell/page";
import { go, paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Form } from "../ui/form";
import { isolate } from "../ui/isolate";
import { complain, tell } from "../ui/messages";
import { changePhrase, restore, synchronise } from "./locker";
import { isKey, phraseOf, readPhrase } from "./phrase";
import { PhraseCard } from "./phrase-card";
import { lockerKey, offeredKey } from "./state";

function RestoreForm() {
  const t = texts("locker").restore;
  const field = useId();
  const [offered] = useState(offeredKey.value);
  const [typed, setTyped] = useState(isKey(offered) ? phraseOf(offered, language.value).join(" ") : "");
  const [problem, setProblem] = useState("");
  const own = useStore(lockerKey);
  useEffect(() => () => offeredKey.set(""), []);

  async function submit() {
    const reading = readPhrase(typed);
    if ("unknownWord" in reading) return setProblem(t.unknownWord({ word: isolate(reading.unknownWord) }));
    if ("words" in reading) return setProblem(t.wrongLength({ count: reading.words }));
    try {
      await restore(reading.key);
      tell(t.done);
      go(paths.home);
    } catch (error) {
      const refusal = refusalOf(error);
      setProblem(refusal.code === "too_fast" ? t.tooManyTries : explain(refusal));
    }
  }

  return (
    <Form class="card stack" onSubmit={submit}>
      <h2>{t.title}</h2>
      <div class="field">
        <label for={field}>{t.label}</label>
        <textarea
          id={field}
          class="input phrase-field"
          rows={3}
          maxLength={200}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <p class="note">
        {t.about} {own && t.replacesPhrase}
      </p>
      <Button kind="good" submit>
        {t.button}
      </Button>
    </Form>
  );
}

function OwnPhrase() {
  const t = texts("locker");
  const change = () => changePhrase().catch((error) => complain(explain(refusalOf(error))));
  return (
    <section class="card stack">
      <h2>{t.phrase}</h2>
      <PhraseCard />
      {useStore(lockerKey) && (
        <ConfirmButton small icon="lock" warning={t.aboutChanging} onConfirm={change}>
          {t.change}
        </ConfirmButton>
      )}
    </section>
  );
}

export function LockerPage() {
  const [restoringFirst] = useState(offeredKey.value !== "" || !lockerKey.value);
  useEffect(() => void synchronise(), []);
  return (
    <Page title={texts("shell").locker.title} tools={<LanguageButton />}>
      <div class="column">
        {restoringFirst && <RestoreForm />}
        <OwnPhrase />
        {!restoringFirst && <RestoreForm />}
      </div>
    </Page>
  );
}
