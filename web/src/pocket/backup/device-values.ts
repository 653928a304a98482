/** All that the page itself keeps in localStorage. */
import { PREFIX } from "../../device/storage";
import { knownTables } from "../../device/tables";
import { tries } from "../../games/brain-train/solo/tries";
import { record } from "../../record/record";
import { creations, readPart } from "../../workshop/creations";

function storedEntries(): [string, unknown][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key)!)]);
  } catch {
    return [];
  }
}

/** What matters most is read from memory, which is ahead of a storage that is full or forbidden. */
export function readDeviceValues(): Record<string, unknown> {
  const drafts = creations.value.map(({ id }) => [`draft.${id}`, readPart(id, "draft")]);
  return {
    ...Object.fromEntries([...storedEntries(), ...drafts]),
    tables: knownTables.value,
    record: record.value,
    daily: tries.value,
    creations: creations.value,
  };
}

/** Throws if there is no room. The list of creations is written last, so that it never names a missing draft. */
export function writeDeviceValues({ creations, ...others }: Record<string, unknown>): void {
  for (const [name, value] of Object.entries({ ...others, creations })) {
    const key = PREFIX + name;
    localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only other tabs.
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}
