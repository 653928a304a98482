/** The station rules that make sense, so that the editor offers no others. The server has the last word. */
import { range } from "../../../../workshop/lists";
import type { Options, Rule } from "../../types";

export type Mode = Options["mode"];

/** A rule as a file holds it, without the parts that it has no use for. */
export type Station = Pick<Rule, "when" | "effect"> & Partial<Rule>;

const GAINS: Rule["effect"][] = ["gain_hint", "gain_idea", "gain_letter", "gain_gear"];
const LOSSES: Rule["effect"][] = ["lose_gear", "lose_hint_or_gear"];
const TRAITS: Rule["trait"][] = ["noun", "adjective", "verb", "living", "consonant", "vowel", "at_least", "at_most"];

const EFFECTS: Record<Rule["when"], Partial<Record<Rule["condition"], Rule["effect"][]>>> = {
  start: { always: ["open_cell", "keep_closed", "limit_attempts"] },
  association: { always: ["require"], on_attempt: ["require"] },
  failure: { always: LOSSES, on_attempt: LOSSES },
  scoring: {
    guessed_by: GAINS,
    any_team_guessed_by: GAINS,
    no_hints_used: GAINS,
    no_hints_left: GAINS,
    all_associations: GAINS,
    each_open_vowel: ["lose_gear"],
    each_open_consonant: ["lose_gear"],
    each_hint_used: ["lose_gear"],
  },
};

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T)[];

function effects({ when, condition }: Pick<Rule, "when" | "condition">, mode: Mode): Rule["effect"][] {
  return (EFFECTS[when][condition] ?? []).filter((effect) => mode === "cooperative" || !effect.endsWith("gear"));
}

function conditions(when: Rule["when"], mode: Mode): Rule["condition"][] {
  return keysOf(EFFECTS[when]).filter((condition) => effects({ when, condition }, mode).length > 0);
}

function numbers({ effect, trait }: Rule): number[] {
  if (effect === "open_cell" || effect === "keep_closed") return range(1, 4);
  if (effect === "limit_attempts") return range(1, 3);
  return trait === "at_least" || trait === "at_most" ? range(2, 15) : [];
}

/** What each part of a rule may be, given the parts before it. A part with no choices is unused. */
export const CHOICES: { [Part in keyof Rule]: (rule: Rule, mode: Mode) => Rule[Part][] } = {
  when: (_, mode) => keysOf(EFFECTS).filter((when) => conditions(when, mode).length > 0),
  condition: ({ when }, mode) => conditions(when, mode),
  attempt: ({ condition }) => (condition === "on_attempt" || condition.endsWith("guessed_by") ? range(1, 3) : []),
  effect: effects,
  trait: ({ condition, effect }) => (effect === "require" || condition === "all_associations" ? TRAITS : []),
  number: numbers,
};

export const PARTS = keysOf(CHOICES);

const UNUSED = { condition: "always", attempt: 0, trait: "none", number: 0 } as const;

export function ruleOf(station: Station): Rule {
  return { ...UNUSED, ...station };
}

/** The nearest rule that makes sense: each part stays if it can, and otherwise takes its first choice. */
export function settle(wish: Station, mode: Mode): Station {
  const station = {} as Station;
  for (const part of PARTS) {
    const choices: unknown[] = CHOICES[part](ruleOf(station), mode);
    const value = choices.includes(wish[part]) ? wish[part] : choices[0];
    if (value !== undefined && value !== "always") Object.assign(station, { [part]: value });
  }
  return station;
}
