// Debian has no geckodriver, but Firefox itself speaks WebDriver BiDi.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import WebSocket from "ws";
import { endGroup, environmentIn, SCREEN, STARTING_MS, type Browser } from "./browser";

const PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  "ui.useOverlayScrollbars": 1,
  "intl.accept_languages": "en",
  // With no names to look up, it calls on nothing but the test's server.
  "network.dns.disabled": true,
};

/** Resolves to a function that sends a command, and resolves to its result. */
async function connectTo(address: string) {
  const socket = new WebSocket(`${address}/session`);
  const answers = new EventEmitter();
  let lastId = 0;
  socket.on("message", (data) => {
    const answer = JSON.parse(String(data));
    answers.emit(String(answer.id), answer);
  });
  await once(socket, "open");

  return async (method: string, params: object) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [answer] = await once(answers, String(id));
    if (answer.type === "error") throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  };
}

export async function startFirefox(home: string): Promise<Browser> {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  const flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"];
  const firefox = spawn("firefox-esr", flags, { env: environmentIn(home), detached: true });
  let output = "";
  firefox.stderr.on("data", (chunk) => (output += chunk));
  firefox.stdout.resume();

  try {
    const listening = /ws:\/\/127\.0\.0\.1:\d+(?=\s)/;
    const [address] = await vi.waitUntil(() => listening.exec(output), STARTING_MS);
    const ask = await connectTo(address);
    await ask("session.new", { capabilities: {} });
    const { context } = await ask("browsingContext.create", { type: "tab" });
    await ask("browsingContext.setViewport", { context, viewport: SCREEN });

    return {
      open: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
      async evaluate(expression) {
        const outcome = await ask("script.evaluate", { expression, target: { context }, awaitPromise: false });
        if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
        return outcome.result.value;
      },
      perform: (source) => ask("input.performActions", { context, actions: [source] }),
      screenshot: async () => (await ask("browsingContext.captureScreenshot", { context })).data,
      close: () => endGroup(firefox),
    };
  } catch (error) {
    await endGroup(firefox);
    throw error;
  }
}
