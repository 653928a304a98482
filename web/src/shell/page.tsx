import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../i18n/texts";
import { Button, LinkButton } from "../ui/button";
import { Locomotive } from "../ui/locomotive";
import { paths } from "./route";

interface PageProps {
  title: string;
  /** What follows the title in the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title === "Railhead" ? title : `${title} · Railhead`), [title]);
}

/** The page's own icon, which the single file of the pocket edition holds inline. */
const iconUrl = () => globalThis.document?.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

/** The top bar, and a column that fills the rest of the screen. */
export function Page({ title, tools, children }: PageProps) {
  useTitle(title);
  return (
    <div class="page">
      <header class="top-bar">
        <a class="top-bar-home" href={paths.home} aria-label={texts("shell").page.home}>
          <img src={iconUrl()} alt="" />
        </a>
        <h1>{title}</h1>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

/** `children` says what is holding things up. */
export function Loading({ children }: { children?: string }) {
  return (
    <main class="interlude steaming" aria-busy="true">
      <Locomotive />
      <p role="status">{children ?? texts("shell").page.loading}</p>
    </main>
  );
}

export function Trouble({ title, children }: { title?: string; children: string }) {
  const t = texts("shell").page;
  return (
    <Page title="Railhead">
      <div class="interlude derailed">
        <Locomotive />
        <h2>{title ?? t.derailed}</h2>
        <p role="alert">{children}</p>
        <div class="buttons">
          <Button onClick={() => location.reload()}>{t.tryAgain}</Button>
          <LinkButton href={paths.home}>{t.home}</LinkButton>
        </div>
      </div>
    </Page>
  );
}

/** An ending that is no fault, so there is nothing to try again. */
export function Farewell({ title, children }: { title: string; children: string }) {
  return (
    <Page title="Railhead">
      <div class="interlude">
        <Locomotive />
        <h2>{title}</h2>
        <p role="alert">{children}</p>
        <div class="buttons">
          <LinkButton href={paths.home}>{texts("shell").page.home}</LinkButton>
        </div>
      </div>
    </Page>
  );
}
