import { expect } from "@playwright/test";
import type { Phone } from "./phone";

/** Stops a page's time. It then passes only when the test says so. */
export async function stopTime({ page }: Phone): Promise<void> {
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now + 1);
}

export const TIME_STEP_MS = 200;

/** Lets a page's time pass in small steps, until `done`. */
export async function passTimeUntil({ page }: Phone, done: () => Promise<boolean>): Promise<void> {
  const step = async () => {
    await page.clock.runFor(TIME_STEP_MS);
    return done();
  };
  await expect.poll(step, { intervals: [20] }).toBe(true);
}
