/** The worker's entry. */
import createEngine from "virtual:engine";
import type { FromWorker, Packed, ToWorker } from "../messages";
import { unpack } from "../unpack";
import type { CreateEngine } from "./engine";
import { EngineRun, type Page } from "./engine-run";

const awaitedParts = new Map<string, (packed: Packed | null) => void>();

const page: Page = {
  post: (message: FromWorker) => postMessage(message),
  async fetch(name) {
    const packed = await new Promise<Packed | null>((arrived) => {
      awaitedParts.set(name, arrived);
      page.post({ type: "need", name });
    });
    if (packed === null) throw new Error(`${name} cannot be had.`);
    return unpack(packed);
  },
};

let run: EngineRun;

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  switch (message.type) {
    case "start":
      run = new EngineRun(message.run, message.languages, page);
      return void run.start(createEngine as CreateEngine);
    case "order":
      return run.obey(message.tab, message.order);
    case "part":
      awaitedParts.get(message.name)?.(message.packed);
      awaitedParts.delete(message.name);
  }
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  run.crash(event.reason);
});
