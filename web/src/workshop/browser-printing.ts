/** Prints a kit through the browser's own dialog, for a server that cannot make a PDF. */
import type { KitFont, KitPages } from "../generated/protocol";

/** From bytes, and so with no request for the Content-Security-Policy to refuse. */
function loadFont({ family, weight, base64 }: KitFont): Promise<FontFace> {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new FontFace(family, bytes, { weight: String(weight) }).load();
}

function parsePage(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** The box is a little shorter than the paper, so that no rounding spills it onto a second page. */
function boxed(page: Element, index: number): HTMLElement {
  const box = document.createElement("div");
  box.style.display = "flex";
  box.style.alignItems = "flex-start";
  box.style.width = page.getAttribute("width")!;
  box.style.height = `calc(${page.getAttribute("height")} - 1mm)`;
  box.style.overflow = "hidden";
  if (index > 0) box.style.breakBefore = "page";
  box.append(page);
  return box;
}

/** The policy forbids a style element, but not adding a rule to one of the app's own sheets. */
function setPaperTo(page: Element): () => void {
  const [sheet] = document.styleSheets;
  const rule = `@page { size: ${page.getAttribute("width")} ${page.getAttribute("height")}; margin: 0; }`;
  const index = sheet.insertRule(rule, sheet.cssRules.length);
  return () => sheet.deleteRule(index);
}

/** Makes the kit all that this window prints, until the returned function is called. The screen does not change. */
export async function stageKit(kit: KitPages): Promise<() => void> {
  const fonts = await Promise.all(kit.fonts.map(loadFont));
  const pages = kit.pages.map(parsePage);
  const stage = document.createElement("div");
  stage.className = "staged-kit";
  // A shadow root keeps the app's styles off the pages, and the ids of their pictures apart from its own.
  stage.attachShadow({ mode: "open" }).append(...pages.map(boxed));

  const restorePaper = setPaperTo(pages[0]);
  for (const font of fonts) document.fonts.add(font);
  document.body.append(stage);
  return () => {
    stage.remove();
    for (const font of fonts) document.fonts.delete(font);
    restorePaper();
  };
}
