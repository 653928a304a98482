import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { language, type ContentText, type Language } from "../i18n/language";
import { languageName, LANGUAGES } from "../i18n/locales";
import { LONGEST_NAME } from "./names";

/** The characters as a reader counts them. A browser that cannot tell gives code points. */
function graphemes(typed: string): string[] {
  if (!Intl.Segmenter) return [...typed];
  return Array.from(new Intl.Segmenter().segment(typed), ({ segment }) => segment);
}

/** Cuts a field's text to whole characters within `longest` code points, which is what a file's limits count. */
function clipped(field: HTMLInputElement, longest: number): string {
  let kept = "";
  for (const character of graphemes(field.value)) {
    if ([...kept, ...character].length > longest) break;
    kept += character;
  }
  if (kept !== field.value) field.value = kept;
  return kept;
}

/** A field passes its own id as the `gesture`, so that what is typed into it is undone in one step. */
interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T, gesture: string): void;
}

function Field({ label, children }: { label: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function TextField({ label, value, onChange }: FieldProps<string>) {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          class="input"
          value={value}
          onInput={(event) => onChange(clipped(event.currentTarget, LONGEST_NAME), id)}
        />
      )}
    </Field>
  );
}

/** A first name for a creation. Being the same in every language, it is replaced in all by typing once. */
export function inBothLanguages(text: string): ContentText {
  return Object.fromEntries(LANGUAGES.map((code) => [code, text]));
}

/**
 * A text in each language of the interface; any others that it has are kept.
 * Until a language has words of its own, it follows the one in use.
 */
export function BilingualField(props: FieldProps<ContentText> & { longest?: number }) {
  const { label, value, longest = LONGEST_NAME, onChange } = props;
  const id = useId();
  const own = language.value;
  const others = LANGUAGES.filter((code) => code !== own);

  function type(lang: Language, typed: string) {
    const followers = lang === own ? others.filter((code) => value[code] === value[own]) : [];
    const changes = [lang, ...followers].map((code) => [code, typed]);
    onChange({ ...value, ...Object.fromEntries(changes) }, id + lang);
  }

  return (
    <fieldset class="field bilingual">
      <legend>{label}</legend>
      {[own, ...others].map((lang) => (
        <label key={lang} class="entry">
          <span class="badge" aria-hidden="true">
            {lang.toUpperCase()}
          </span>
          <input
            type="text"
            class="input"
            lang={lang}
            aria-label={`${label}, ${languageName(lang)}`}
            value={value[lang] ?? ""}
            onInput={(event) => type(lang, clipped(event.currentTarget, longest))}
          />
        </label>
      ))}
    </fieldset>
  );
}

/** Only whole numbers within the limits get through. Anything else is brought within them when the field is left. */
export function NumberField({ label, value, min, max, onChange }: FieldProps<number> & { min: number; max: number }) {
  const [unfinished, setUnfinished] = useState<string | null>(null);
  const nearest = (typed: string) => Math.max(min, Math.min(Math.round(Number(typed)), max));

  function type(typed: string, id: string) {
    const valid = typed === String(nearest(typed));
    setUnfinished(valid ? null : typed);
    if (valid) onChange(Number(typed), id);
  }

  function leave(id: string) {
    if (unfinished) onChange(nearest(unfinished), id);
    setUnfinished(null);
  }

  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          class="input"
          inputMode="numeric"
          min={min}
          max={max}
          value={unfinished ?? value}
          onInput={(event) => type(event.currentTarget.value, id)}
          onBlur={() => leave(id)}
        />
      )}
    </Field>
  );
}

export function ColourField({ label, value, onChange }: FieldProps<string>) {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="color"
          class="input"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value, id)}
        />
      )}
    </Field>
  );
}
