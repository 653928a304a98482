/** A locker's text is its contents as JSON, gzipped, in base64. */
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { isObject } from "./shelf";

/** By the names of shelves. A name that this client does not know is a newer one's, and is left as it is. */
export type Contents = Record<string, unknown>;

const LARGEST_UNPACKED = 32 * 2 ** 20;

/** Null if it would be longer than `longest`, or too large to unpack. */
export function pack(contents: Contents, longest: number): string | null {
  const json = strToU8(JSON.stringify(contents));
  if (json.length > LARGEST_UNPACKED) return null;
  const text = btoa(strFromU8(gzipSync(json), true));
  return text.length <= longest ? text : null;
}

/** A damaged text holds nothing. */
export function unpack(text: string): Contents {
  try {
    const bytes = strToU8(atob(text), true);
    // A gzip file ends with its unpacked size, which is all the room that fflate gives it.
    if (new DataView(bytes.buffer).getUint32(bytes.length - 4, true) > LARGEST_UNPACKED) return {};
    const contents: unknown = JSON.parse(strFromU8(gunzipSync(bytes)));
    return isObject(contents) ? contents : {};
  } catch {
    return {};
  }
}
