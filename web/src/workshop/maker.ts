import { remembered } from "../device/storage";
import { newToken } from "../protocol/random";
import type { Sharing } from "./creations";

const ownToken = remembered("maker", "");

/** What proves to the server the right to change a shared creation, or that this device makes a new one. */
export function makerToken(shared?: Sharing | null): string {
  if (shared?.maker) return shared.maker;
  if (!ownToken.value) ownToken.set(newToken());
  return ownToken.value;
}
