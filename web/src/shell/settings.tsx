import { soundOn, wakeAudio } from "../device/sound";
import { useStore } from "../device/store";
import { theme, THEMES } from "../device/theme";
import { language, type Language } from "../i18n/language";
import { texts } from "../i18n/texts";
import { chooseLanguage, languageName, LANGUAGES } from "../i18n/locales";
import { TurnAlertToggle } from "../table/attention";
import { Button } from "../ui/button";
import { Segments, Toggle } from "../ui/fields";
import { complain, tell } from "../ui/messages";
import { tipsSeen } from "../ui/tip";
import { EffectsStepper } from "./volume-stepper";

function switchTo(code: Language): void {
  chooseLanguage(code).catch(() => complain(texts("shell").refusals.server_unreachable));
}

/** One press switches to the next language, which is named in itself. */
export function LanguageButton() {
  const next = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length];
  return (
    <Button kind="quiet" small onClick={() => switchTo(next)}>
      <span lang={next}>{languageName(next)}</span>
    </Button>
  );
}

export function Settings() {
  const t = texts("shell").page;
  function setSound(on: boolean) {
    wakeAudio();
    soundOn.phone.set(on);
  }
  function restoreTips() {
    tipsSeen.set([]);
    tell(t.tipsBack);
  }
  return (
    <>
      <Segments
        label={t.language}
        value={language.value}
        choices={LANGUAGES.map((value) => ({ value, label: languageName(value) }))}
        onChange={(value) => switchTo(value)}
      />
      <Segments
        label={t.theme}
        value={useStore(theme)}
        choices={THEMES.map((value) => ({ value, label: t.themes[value] }))}
        onChange={(value) => theme.set(value)}
      />
      <Toggle label={t.sound} checked={useStore(soundOn.phone)} onChange={setSound} />
      <EffectsStepper screen="phone" />
      <TurnAlertToggle />
      <Button small onClick={restoreTips}>
        {t.showTips}
      </Button>
    </>
  );
}
