import { renameSync, writeFileSync } from "node:fs";

export type Sections = Record<string, ArrayBufferView>;

const MAGIC = "RHLEX002";
const NAME_BYTES = 24;
const ENTRY_BYTES = NAME_BYTES + 8;
const HEADER_BYTES = 2048;

/** For `Numbers` in src/lexicon/packed.hpp: how many bytes each takes, all the lowest bytes, all the next, and so on. */
export function packed(numbers: number[]): Uint8Array {
  const largest = numbers.reduce((a, b) => Math.max(a, b), 0);
  let width = 1;
  while (largest >= 256 ** width) width++;
  const bytes = new Uint8Array(1 + width * numbers.length);
  bytes[0] = width;
  for (let plane = 0; plane < width; plane++) {
    numbers.forEach((number, at) => (bytes[1 + plane * numbers.length + at] = number >>> (8 * plane)));
  }
  return bytes;
}

/** For `Runs` in src/lexicon/packed.hpp. */
export function runSections(name: string, lengths: number[]): Sections {
  return { [`${name}_lengths`]: packed(lengths) };
}

/** Many lists end to end, and the run of each. */
export function listSections(name: string, lists: number[][]): Sections {
  const lengths = lists.map((list) => list.length);
  return { [name]: Uint32Array.from(lists.flat()), ...runSections(name, lengths) };
}

export function textSections(name: string, texts: string[]): Sections {
  const lengths = texts.map((text) => Buffer.byteLength(text));
  return { [name]: Buffer.from(texts.join("")), ...runSections(name, lengths) };
}

/** Replaces the file in one step, since a running server may have the old one mapped. */
export function writeSections(path: string, sections: Sections): void {
  const header = Buffer.alloc(HEADER_BYTES);
  const parts: Uint8Array[] = [header];
  header.write(MAGIC);
  let offset = HEADER_BYTES;
  Object.entries(sections).forEach(([name, { buffer, byteOffset, byteLength }], number) => {
    const entry = MAGIC.length + number * ENTRY_BYTES;
    if (name.length >= NAME_BYTES) throw new Error(`The section name ${name} is too long`);
    header.write(name, entry);
    header.writeUInt32LE(offset, entry + NAME_BYTES);
    header.writeUInt32LE(byteLength, entry + NAME_BYTES + 4);
    const padding = -byteLength & 15;
    parts.push(new Uint8Array(buffer, byteOffset, byteLength), new Uint8Array(padding));
    offset += byteLength + padding;
  });
  writeFileSync(`${path}.new`, Buffer.concat(parts));
  renameSync(`${path}.new`, path);
}
