import { rememberedByTab } from "../device/storage";

/** What another page asks of a table that it is about to open. */
export interface Arrival {
  practice?: boolean;
  ownerKey?: string;
}

/** By table code. It outlasts a reload, so that a recovery key is not lost at the door. */
const arrivals = rememberedByTab<Record<string, Arrival | undefined>>("arrivals", {});

export function arrivalAt(code: string): Arrival {
  return arrivals.value[code] ?? {};
}

export function expectArrival(code: string, arrival: Arrival): void {
  arrivals.set({ ...arrivals.value, [code]: arrival });
}

export function endArrival(code: string): void {
  arrivals.set({ ...arrivals.value, [code]: undefined });
}
