import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly { value: T; label: string }[];
  note?: string;
  onChange(value: NoInfer<T>): void;
}

/** A few choices side by side. */
export function Segments<T extends string | number>({ label, value, choices, note, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

/** A longer list of choices. */
export function Select<T extends string | number>({ label, value, choices, note, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      {note && <p class="note">{note}</p>}
    </div>
  );
}

export function Toggle(props: { label: string; note?: string; checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="toggle">
      <span class="grow">
        <b>{props.label}</b>
        {props.note && <span class="note">{props.note}</span>}
      </span>
      <input type="checkbox" role="switch" checked={props.checked} onChange={() => props.onChange(!props.checked)} />
    </label>
  );
}

/** Rarely needed things, folded away. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
