/** The one file that holds everything: gzipped JSON. */
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";

const FORMAT = "railhead-pocket-1";
/** What an unpacked file may take: well within the longest string that a browser can hold. */
const LARGEST_BYTES = 400 * 2 ** 20;

export interface Backup {
  /** The engine's values, by key. */
  stored: Record<string, string>;
  /** The page's own: seats, the record, drafts and settings, by key without the prefix. */
  device: Record<string, unknown>;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function toBackupFile(backup: Backup): Uint8Array {
  return gzipSync(strToU8(JSON.stringify({ format: FORMAT, ...backup })));
}

/** Some browsers unpack a download by themselves. */
function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f) return bytes;
  const statedSize = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (statedSize > LARGEST_BYTES) throw new RangeError("The file is too large.");
  return gunzipSync(bytes);
}

/** Null for anything but a whole file of this format. */
export function fromBackupFile(bytes: Uint8Array): Backup | null {
  try {
    const { format, stored, device } = JSON.parse(strFromU8(unpacked(bytes)));
    const whole = format === FORMAT && isObject(stored) && isObject(device);
    const allText = whole && Object.values(stored).every((value) => typeof value === "string");
    return allText ? ({ stored, device } as Backup) : null;
  } catch {
    return null;
  }
}
