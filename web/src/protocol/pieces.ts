import { inflateSync } from "fflate";

/** The first byte of every piece of a message but its last. */
const MORE_FOLLOW = 1;

/** Puts together the large messages of one socket, which come deflated and in pieces. */
export class Pieces {
  private parts: Uint8Array[] = [];

  /** The text of the message that this frame ends, or null if more of it is to come. */
  add(frame: string | Uint8Array): string | null {
    if (typeof frame === "string") return frame;
    this.parts.push(frame.subarray(1));
    if (frame[0] === MORE_FOLLOW) return null;

    const deflated = joined(this.parts);
    this.parts = [];
    return new TextDecoder().decode(inflateSync(deflated));
  }
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
