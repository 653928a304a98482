import { packed, runSections, type Sections } from "./sections.ts";

/** Texts as `Trie` in src/lexicon/trie.hpp reads them: a node for each beginning, numbered level by level. */
export class Trie {
  private readonly letters = [0];
  private readonly childCounts: number[] = [];
  private readonly nodes = new Map<string, number>();

  constructor(texts: string[]) {
    const sorted = [...new Set(texts)].sort();
    // Each node stands for the sorted texts that begin with its letters. The queue grows while it is read.
    const queue = [{ first: 0, end: sorted.length, depth: 0 }];
    for (const [node, { first, end, depth }] of queue.entries()) {
      const queued = queue.length;
      let at = first;
      if (at < end && sorted[at].length === depth) this.nodes.set(sorted[at++], node);
      while (at < end) {
        const start = at;
        const letter = sorted[at].charCodeAt(depth);
        while (at < end && sorted[at].charCodeAt(depth) === letter) at++;
        queue.push({ first: start, end: at, depth: depth + 1 });
        this.letters.push(letter);
      }
      this.childCounts.push(queue.length - queued);
    }
  }

  get size(): number {
    return this.letters.length;
  }

  nodeOf(text: string): number {
    const node = this.nodes.get(text);
    if (node === undefined) throw new Error(`"${text}" is not in the trie`);
    return node;
  }

  sections(name: string): Sections {
    return { [name]: packed(this.letters), ...runSections(name, this.childCounts) };
  }
}
