import { linesOf, wordsIn } from "./files.ts";

export const PARTS = ["noun", "verb", "adj", "adv"] as const;
export type Part = (typeof PARTS)[number];

export interface Synset {
  /** As written: a capital marks a name. */
  words: string[];
  living: boolean;
  gloss: string;
  pointers: { symbol: string; target: string; from: number; to: number }[];
}

export interface WordNet {
  /** Each lemma's senses, the commonest first. */
  senses: Record<Part, Map<string, Synset[]>>;
  synsets: Map<string, Synset>;
  /** Irregular forms, each with its lemmas. */
  exceptions: Record<Part, string[][]>;
}

const LIVING_FILES = ["05", "18", "20"]; // animal, person, plant
const LETTERS: Record<Part, string> = { noun: "n", verb: "v", adj: "a", adv: "r" };

function read(name: string): string[] {
  return linesOf(`/usr/share/wordnet/${name}`).filter((line) => !line.startsWith(" "));
}

function parseSynset(line: string): Synset {
  const [head, gloss] = line.split(" | ");
  const fields = wordsIn(head);
  const pointersAt = 4 + 2 * parseInt(fields[3], 16);
  return {
    words: fields.slice(4, pointersAt).flatMap((word, at) => (at % 2 === 0 ? word.replace(/\(.*/, "") : [])),
    living: LIVING_FILES.includes(fields[1]),
    gloss: gloss.split('"')[0],
    pointers: Array.from({ length: Number(fields[pointersAt]) }, (_, number) => {
      const [symbol, offset, letter, ends] = fields.slice(pointersAt + 1 + 4 * number);
      const [from, to] = [ends.slice(0, 2), ends.slice(2)].map((end) => parseInt(end, 16) - 1);
      return { symbol, target: letter.replace("s", "a") + offset, from, to };
    }),
  };
}

function byPart<T>(make: (part: Part) => T): Record<Part, T> {
  return { noun: make("noun"), verb: make("verb"), adj: make("adj"), adv: make("adv") };
}

export function readWordNet(): WordNet {
  const synsets = new Map<string, Synset>();
  for (const part of PARTS) {
    for (const line of read(`data.${part}`)) synsets.set(LETTERS[part] + line.slice(0, 8), parseSynset(line));
  }
  const sensesOf = (part: Part): Map<string, Synset[]> =>
    new Map(
      read(`index.${part}`)
        .map(wordsIn)
        .filter(([lemma]) => /^[a-z]+(-[a-z]+)*$/.test(lemma))
        .map((fields) => [
          fields[0],
          fields.slice(-Number(fields[2])).flatMap((offset) => synsets.get(LETTERS[part] + offset) ?? []),
        ]),
    );
  return { senses: byPart(sensesOf), synsets, exceptions: byPart((part) => read(`${part}.exc`).map(wordsIn)) };
}
