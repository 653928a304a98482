import { renameSync, writeFileSync } from "node:fs";

export type Sections = Record<string, ArrayBufferView>;

const MAGIC = "RHLEX001";
const NAME_BYTES = 24;
const ENTRY_BYTES = NAME_BYTES + 8;
const HEADER_BYTES = 2048;

function starts(lengths: number[]): Uint32Array {
  const at = new Uint32Array(lengths.length + 1);
  lengths.forEach((length, number) => (at[number + 1] = at[number] + length));
  return at;
}

/** Many lists end to end, and where each starts. */
export function listSections(name: string, lists: number[][]): Sections {
  return { [name]: Uint32Array.from(lists.flat()), [`${name}_at`]: starts(lists.map((list) => list.length)) };
}

export function textSections(name: string, texts: string[]): Sections {
  return { [name]: Buffer.from(texts.join("")), [`${name}_at`]: starts(texts.map((text) => Buffer.byteLength(text))) };
}

/** Replaces the file in one step, since a running server may have the old one mapped. */
export function writeSections(path: string, sections: Sections): void {
  const header = Buffer.alloc(HEADER_BYTES);
  const parts: Uint8Array[] = [header];
  header.write(MAGIC);
  let offset = HEADER_BYTES;
  Object.entries(sections).forEach(([name, { buffer, byteOffset, byteLength }], number) => {
    const entry = MAGIC.length + number * ENTRY_BYTES;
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
