import { randomHex } from "../protocol/random";
import { remembered } from "./storage";

const id = remembered("device", "");

/** Tells this browser from the others that share its locker. It is no secret, and proves nothing. */
export function deviceId(): string {
  if (!id.value) id.set(randomHex(5));
  return id.value;
}
