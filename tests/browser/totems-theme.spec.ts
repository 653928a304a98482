import { expect, test } from "./support/fixtures";
import type { Phone } from "./support/phone";

const TOTEMS = "Totems 'n' Towers";
const ANIMALS = "Play as Beavers and Owls";
const picture = (phone: Phone, name: string) => phone.page.locator(`.tt-drawing use[href="#art-${name}"]`);

test("a device plays with bots as the animals, and remembers them until its lobby chooses otherwise", async ({
  phone,
}) => {
  const ann = await phone("Ann");
  await ann.open();
  await ann.switchOn(ANIMALS);
  await ann.page.reload();
  await ann.press("Play with bots", ann.page.getByRole("region", { name: TOTEMS }));
  await expect(picture(ann, "lodge-1")).toHaveCount(1);
  await expect(picture(ann, "tepee")).toHaveCount(0);

  await ann.createTable(TOTEMS);
  const theme = ann.page.getByLabel("Theme");
  await expect(theme).toHaveValue("animals");
  await expect(ann.page.getByRole("radio", { name: "Beavers" })).toBeChecked();
  await theme.selectOption({ label: "The board's own" });
  await expect(ann.page.getByRole("radio", { name: "Cowboys" })).toBeChecked();

  await ann.open();
  await expect(ann.page.getByRole("switch", { name: ANIMALS })).not.toBeChecked();
});
