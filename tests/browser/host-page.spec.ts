import { texts } from "../../tools/texts/node";
import type { HostStatus } from "../../web/src/generated/protocol";
import { request } from "../system/support/http";
import { expect, test } from "./support/fixtures";
import { inspect, LOOKS } from "./support/inspect";
import type { Phone } from "./support/phone";

const LAPTOP = { viewport: { width: 1366, height: 700 } };

/** A test's server listens on loopback alone, so this gives it the adapters of a laptop. */
async function pretendAdapters({ page, url }: Phone): Promise<void> {
  let picked = "10.0.0.7";
  const addresses = [
    { address: "10.0.0.7", adapter: "Wi-Fi", artificial: false },
    { address: "192.168.56.1", adapter: "VirtualBox Host-Only Network", artificial: true },
  ];
  await page.route("**/api/host{,/address}", (route) => {
    picked = route.request().postDataJSON()?.address ?? picked;
    const status: HostStatus = { url: `http://${picked}:8080/`, configured: false, visitors: 0, addresses };
    return route.fulfill({ json: status });
  });
  const info = await (await fetch(`${url}api/info`)).json();
  await page.route("**/api/info", (route) => route.fulfill({ json: { ...info, url: `http://${picked}:8080/` } }));
}

/** Lets the page's patience run out. The page's clock must have been installed. */
async function waitInVain({ page, language }: Phone): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(46_000);
    await expect(page.getByText(texts("shell", language).host.noOneYet)).toBeVisible({ timeout: 1000 });
  }).toPass();
}

test("the host's page hides its key, sees a phone arrive, and opens a TV screen in one tap", async ({
  phone,
  server,
}) => {
  const host = await phone("Host", LAPTOP);
  const t = texts("host", "en");
  await host.page.clock.install();
  await host.open(`#/host/${server.ownerKey}`);
  await expect(host.page.getByText(t.checks.loopback.title)).toBeVisible();
  expect(host.page.url()).toBe(`${server.url}#/host`);

  await host.button(t.asTv).first().click();
  await expect(host.page.locator(".platform .qr")).toBeVisible();
  await waitInVain(host);
  await inspect(host, "tv-overdue");

  await request(`${server.url}api/info`, undefined, { localAddress: "127.0.0.2", headers: { Host: "laptop.home" } });
  await expect(host.page.getByText(texts("shell", "en").host.noOneYet)).toBeHidden();
  await host.page.goBack();
  await expect(host.page.getByText(t.arrived({ count: 1 }))).toBeVisible();
});

test("when no one comes, the page and the lobby say what to check, and offer another address", async ({
  phone,
  server,
}) => {
  const host = await phone("Хозяин", LOOKS[1].small);
  const { page } = host;
  const t = texts("host", host.language);
  const { noOneYet, whatToCheck } = texts("shell", host.language).host;
  await pretendAdapters(host);
  await page.clock.install();
  await host.open(`#/host/${server.ownerKey}`);
  await expect(page.getByText(t.waiting)).toBeVisible();
  await expect(host.button(t.playHere)).toHaveCount(2);

  await waitInVain(host);
  await expect(page.getByText(t.checks.firewall.title)).toBeVisible();
  await inspect(host, "host-overdue");
  await page.getByRole("radio", { name: "192.168.56.1" }).click();
  await expect(page.locator(".welcome-address")).toHaveText("192.168.56.1:8080");
  await expect(page.getByText(t.waiting)).toBeVisible();

  await host.button(t.playHere).first().click();
  await host.giveName();
  await expect(page.locator(".invitation-address")).toHaveText("192.168.56.1:8080");
  await expect(page.getByText(noOneYet)).toBeHidden();
  await waitInVain(host);
  await host.press(whatToCheck);
  await host.sheet.getByRole("radio", { name: "10.0.0.7" }).click();
  await expect(page.locator(".invitation-address")).toHaveText("10.0.0.7:8080");
  await inspect(host, "lobby-checks");
});
