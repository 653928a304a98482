import { parse, stringify, TomlError } from "smol-toml";
import { Refused } from "../protocol/api";
import type { Checked } from "../protocol/messages";
import { requireSmall } from "./files";

export interface TomlFile {
  name: string;
  text: string;
  table: Record<string, unknown>;
}

async function readToml(file: File): Promise<TomlFile> {
  requireSmall(file);
  const text = await file.text();
  try {
    return { name: file.name, text, table: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Refused({ code: "bad_content", values: { reason: "syntax", line: error.line, file: file.name } });
  }
}

/** Reads the picked files, and finds the one of this kind among them. */
export async function readPicked(files: File[], kind: string): Promise<{ main: TomlFile; all: TomlFile[] }> {
  const all = await Promise.all(files.map(readToml));
  const main = all.find(({ table }) => table.kind === kind);
  if (!main) throw new Refused({ code: "wrong_file" });
  return { main, all };
}

/** FNV-1a. */
function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(16);
}

const draftLine = (body: string) => `# A draft from the workshop, ${checksum(body)}\n`;

/** A document that is not known to be sound is marked as a draft, since the server may refuse to read it. */
export function savedToml(doc: object, checked?: Checked): { contents: string; extension: string } {
  const body = stringify(doc);
  return { contents: checked?.faults.length === 0 ? body : draftLine(body) + body, extension: "toml" };
}

/** Whether an editor saved this very text, and so can show it again whatever the server makes of it. */
export function isSavedDraft(text: string): boolean {
  const lines = text.replaceAll("\r\n", "\n");
  return lines.startsWith(draftLine(lines.slice(lines.indexOf("\n") + 1)));
}
