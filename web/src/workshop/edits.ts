import { deviceId } from "../device/identity";

/** How many times each device has changed a draft: a version vector, which tells a later draft from a rival one. */
export type Edits = Record<string, number>;

export function withOwnEdit(edits: Edits = {}): Edits {
  return { ...edits, [deviceId()]: (edits[deviceId()] ?? 0) + 1 };
}

/** Whether `whole` has every edit of `part`. */
export function includesEdits(whole: Edits = {}, part: Edits = {}): boolean {
  return Object.entries(part).every(([device, count]) => (whole[device] ?? 0) >= count);
}

export function unitedEdits(a: Edits = {}, b: Edits = {}): Edits {
  const devices = Object.keys({ ...a, ...b });
  return Object.fromEntries(devices.map((device) => [device, Math.max(a[device] ?? 0, b[device] ?? 0)]));
}

/** It grows whenever a draft that was changed elsewhere replaces the one here. */
export function editsMadeElsewhere(edits: Edits = {}): number {
  return Object.entries(edits).reduce((sum, [device, count]) => (device === deviceId() ? sum : sum + count), 0);
}
