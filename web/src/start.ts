import "./styles/base.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/scenery.css";
import "./styles/page.css";
import { render, type VNode } from "preact";
import { followKeyboard } from "./device/keyboard";
import { guardTaps } from "./device/tap-guard";
import { followTheme } from "./device/theme";
import { GAMES } from "./games/registry";
import { loadTexts, startTexts } from "./i18n/locales";
import type { CatalogueName } from "./i18n/texts";
import { keepFlexGaps } from "./old-browsers/flex-gaps";
import { setTransport, type Transport } from "./protocol/transport";
import { registerGames } from "./shell/games";
import { closeSheetsOnBack } from "./ui/open-sheets";

/** Draws `page` once the shell's texts and the further `catalogues` are there. Import this file before any other. */
export async function startClient(transport: Transport, page: VNode, catalogues: CatalogueName[] = []): Promise<void> {
  setTransport(transport);
  registerGames(GAMES);
  followTheme();
  followKeyboard();
  keepFlexGaps();
  guardTaps();
  closeSheetsOnBack();
  // A browser that is too old has had this element taken away.
  const root = document.getElementById("app");
  if (!root) return;
  await startTexts("shell");
  await Promise.all(catalogues.map(loadTexts));
  render(page, root);
}
