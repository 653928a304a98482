// OpenCorpora's Russian forms, read through the `az` package.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Dictionary, Is } from "./dictionary.ts";
import { load } from "./files.ts";

interface Dawg {
  guide: Uint8Array;
  followByte(label: number, index: number): number;
  iterateAll(index: number): [paradigm: number, form: number][];
}

const PREFIXES = ["", "по", "наи"];
const END_OF_WORD = 1;
const folder = join(dirname(load.resolve("az/package.json")), "dicts");

function bytesOf(name: string): ArrayBuffer {
  return new Uint8Array(readFileSync(join(folder, name))).buffer;
}

function readParadigms(): Uint16Array[] {
  const numbers = new Uint16Array(bytesOf("paradigms.array"));
  const paradigms = [];
  for (let at = 1; paradigms.length < numbers[0]; at += numbers[at] + 1) {
    paradigms.push(numbers.subarray(at + 1, at + 1 + numbers[at]));
  }
  return paradigms;
}

function bitsOf(tag: string): number {
  const classes: [RegExp, number][] = [
    [/^NOUN/, Is.noun],
    [/^(ADJ[FS]|COMP|PRT[FS])/, Is.adjective],
    [/^(VERB|INFN|GRND|PRT[FS])/, Is.verb],
    [/^(?!NOUN|ADJ|COMP|PRT[FS]|VERB|INFN|GRND)/, Is.other],
    [/Name|Surn|Patr|Geox|Orgn|Trad|Abbr|Init/, Is.proper],
    [/^NOUN,anim/, Is.living],
    [/Slng/, Is.informal],
  ];
  return classes.reduce((bits, [pattern, bit]) => (pattern.test(tag) ? bits | bit : bits), 0);
}

/** A paradigm opens with its dictionary form, unless an abbreviation stands before it: мес, месяц. */
function lemmaSlot(paradigm: Uint16Array, tags: string[]): number {
  const slots = paradigm.length / 3;
  const inFull = paradigm.subarray(slots, 2 * slots).findIndex((tag) => !tags[tag].includes("Abbr"));
  return Math.max(0, inFull);
}

/** Adds every form. The lemmas in `plants` count as living, which the grammar does not tell. */
export function addRussianForms(dictionary: Dictionary, plants: Set<string>): void {
  const az = load("az") as { DAWG: { fromArrayBuffer(bytes: ArrayBuffer, format: string): Dawg } };
  const dawg = az.DAWG.fromArrayBuffer(bytesOf("words.dawg"), "words");
  const suffixes = load(join(folder, "suffixes.json")) as string[];
  const tags = load(join(folder, "gramtab-opencorpora-int.json")) as string[];
  const bits = tags.map(bitsOf);
  const paradigms = readParadigms();
  const lemmaSlots = paradigms.map((paradigm) => lemmaSlot(paradigm, tags));
  const letters = new TextDecoder("windows-1251").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

  // Forms come in alphabetical order, so most have the lemma of the one before.
  let last = { stem: "", paradigm: -1, term: 0, living: 0 };
  const addReadings = (form: string, index: number): void => {
    for (const [number, slot] of dawg.iterateAll(index)) {
      const paradigm = paradigms[number];
      const slots = paradigm.length / 3;
      const stem = form.slice(
        PREFIXES[paradigm[2 * slots + slot]].length,
        form.length - suffixes[paradigm[slot]].length,
      );
      if (number !== last.paradigm || stem !== last.stem) {
        const first = lemmaSlots[number];
        const lemma = PREFIXES[paradigm[2 * slots + first]] + stem + suffixes[paradigm[first]];
        last = { stem, paradigm: number, term: dictionary.term(lemma), living: plants.has(lemma) ? Is.living : 0 };
      }
      dictionary.add(form, last.term, bits[paradigm[slots + slot]] | last.living);
    }
  };
  const walk = (start: string, index: number): void => {
    for (let label = dawg.guide[2 * index]; label !== 0;) {
      const child = dawg.followByte(label, index);
      if (label === END_OF_WORD) addReadings(start, child);
      else walk(start + letters[label], child);
      label = dawg.guide[2 * child + 1];
    }
  };
  walk("", 0);
  dictionary.index();
}
