/** The theme that this device chose last. Its new tables and its games with bots begin with it. */
import { remembered } from "../../device/storage";
import { useStore } from "../../device/store";
import type { TotemsOptions, TotemsPreview } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import { Select, Toggle } from "../../ui/fields";

type ThemeId = TotemsOptions["theme"];

const ANIMALS = "animals";
/** A list of choices cannot hold null, which is how the options say this. */
const BOARDS_OWN = "";

const lastTheme = remembered<ThemeId>("totems-theme", null);

export function rememberedOptions(): Partial<TotemsOptions> {
  return lastTheme.value === null ? {} : { theme: lastTheme.value };
}

export function ThemeSelect(props: { themes: TotemsPreview["themes"]; value: ThemeId; onChange(id: ThemeId): void }) {
  const t = texts("totems").theme;
  const named = props.themes.map(({ id, name }) => ({ value: id, label: pickText(name) }));

  function choose(value: string) {
    const id = value === BOARDS_OWN ? null : value;
    lastTheme.set(id);
    props.onChange(id);
  }

  return (
    <Select
      label={t.label}
      value={props.value ?? BOARDS_OWN}
      choices={[{ value: BOARDS_OWN, label: t.boardsOwn }, ...named]}
      note={t.note}
      onChange={choose}
    />
  );
}

/** On the game's box, since a game with bots starts without a lobby. */
export function AnimalsToggle() {
  return (
    <Toggle
      label={texts("totems").theme.animals}
      checked={useStore(lastTheme) === ANIMALS}
      onChange={(on) => lastTheme.set(on ? ANIMALS : null)}
    />
  );
}
