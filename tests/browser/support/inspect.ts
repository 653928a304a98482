import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import type { Phone } from "./phone";

/** Every screen is inspected in each of these, on the smallest phone. The third name is as long as a name can be. */
export const LOOKS = (
  [
    { look: { language: "en", colorScheme: "light" }, names: ["Ann", "Bob", "Maximilian Wolfsburg", "Zoe"] },
    { look: { language: "ru", colorScheme: "dark" }, names: ["Аня", "Боря", "Александра Шишковска", "Зоя"] },
  ] as const
).map(({ look, names }) => ({ look, names: [...names], small: { ...look, viewport: { width: 320, height: 568 } } }));

/** Checks a screen for serious accessibility faults and sideways overflow. $RAILHEAD_SCREENSHOTS collects pictures. */
export async function inspect({ page, language }: Phone, screen: string): Promise<void> {
  const { width } = page.viewportSize()!;
  const folder = process.env.RAILHEAD_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${language}-${width}-${screen}.png`) });

  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".sheet-body")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect.soft(Math.max(...overflow), `${screen} overflows sideways`).toBe(0);

  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, `${screen} has accessibility faults`).toEqual([]);
}

/** Whatever of `selector` sticks out of the screen, or is cut off by the box around it. */
export function cutOff({ page }: Phone, selector: string, { sideways = false } = {}): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements, sideways) => {
    const sticksOut = (element: Element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      const floor = Math.min(innerHeight, element.closest(".bulletin")?.getBoundingClientRect().bottom ?? Infinity);
      return (
        left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth + 1 || (!sideways && bottom > floor)
      );
    };
    return elements.filter(sticksOut).map(({ outerHTML }) => outerHTML);
  }, sideways);
}
