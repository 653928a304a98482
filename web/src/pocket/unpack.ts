import { gunzipSync, strFromU8 } from "fflate";
import type { Packed } from "./messages";

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function unpack(packed: Packed): Uint8Array {
  return gunzipSync(typeof packed === "string" ? fromBase64(packed) : packed);
}

export function unpackText(packed: Packed): string {
  return strFromU8(unpack(packed));
}
