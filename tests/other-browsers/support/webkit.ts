// WebKitGTK's MiniBrowser, on a virtual display, through WebKit's own WebDriver server.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { freePort } from "../../browser/support/server";
import { endGroup, environmentIn, SCREEN, STARTING_MS, type Browser } from "./browser";

function setUpGtk(home: string): void {
  const folder = join(home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  // WebKit takes this for the preference for reduced motion.
  writeFileSync(join(folder, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  // The window can be no narrower than its toolbar.
  writeFileSync(
    join(folder, "gtk.css"),
    "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px; }\n",
  );
}

export async function startWebKit(home: string): Promise<Browser> {
  setUpGtk(home);
  const port = await freePort();
  const env = { ...environmentIn(home), TMPDIR: home };
  const command = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });

  /** With a body it is a POST. */
  async function ask(route: string, body?: object) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => ask("status"), STARTING_MS);
    const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
    const evaluate = (expression: string) =>
      ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
    const toolbar = Number(await evaluate("outerHeight - innerHeight"));
    await ask(`${session}/window/rect`, { width: SCREEN.width, height: SCREEN.height + toolbar });

    return {
      open: (url) => ask(`${session}/url`, { url }),
      evaluate,
      perform: (source) => ask(`${session}/actions`, { actions: [source] }),
      screenshot: () => ask(`${session}/screenshot`),
      close: () => endGroup(driver),
    };
  } catch (error) {
    await endGroup(driver);
    throw error;
  }
}
