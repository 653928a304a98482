import { playAmongBots, startGame, summary } from "./support/brain-train";
import { expect } from "./support/fixtures";
import { test } from "./support/slow-clocks";

test("a newcomer is driving among bots two taps from the front page, and plays to the end", async ({ phone }) => {
  const ann = await phone("Ann");
  await ann.open();
  await ann.press("Play with bots", ann.page.getByRole("region", { name: "Brain Train" }));
  await ann.sees("The word on your card is a secret.");
  await expect(ann.page.getByText("whistler")).toHaveCount(0);
  await ann.press("I have an association");
  await ann.sees("Tap a letter to open it");

  await playAmongBots(ann);
  await ann.sees(/You reached the terminus!|The train has crashed/);
  await summary(ann).getByText("What the bots were thinking").first().click();
  await expect(summary(ann).locator(".thought").first()).toContainText(/(Dr Piston|Lady Volt).*\d%/);

  await ann.open("#/record");
  await ann.sees("with bots");
});

test("one person and three bots race to the end, in Russian", async ({ party }) => {
  const [anya] = await party(["Аня"], { language: "ru" });
  await anya.choose("Как играем", "Две команды");
  await anya.addBots(3);
  await startGame(anya);
  await playAmongBots(anya);
  await anya.sees(/(Красные|Синие) выигрывают гонку!/);
  await expect(anya.page.getByRole("img", { name: /Пройдено 5 из 5 перегонов/ })).toHaveCount(1);
});
