import { useEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import { api, refusalOf, type Query } from "../protocol/api";
import { Button } from "../ui/button";
import { tell } from "../ui/messages";
import { stageKit } from "./browser-printing";
import { attempt } from "./crafts";
import { download } from "./files";
import { Glyph } from "./glyph";

interface Props {
  game: string;
  /** Null while there is nothing to print. */
  query: Query | null;
  fileName: string;
}

/** Downloads the kit as a PDF, or else has the browser print it. */
export function PrintButton({ game, query, fileName }: Props) {
  const t = texts("workshop");
  const [working, setWorking] = useState(false);
  const [byBrowser, setByBrowser] = useState(false);
  // Some browsers print long after `print` has returned, so the kit stays for as long as this button does.
  const staged = useRef<{ shown: boolean; clear?(): void }>({ shown: true }).current;

  function unstage() {
    staged.clear?.();
    staged.clear = undefined;
  }

  useEffect(
    () => () => {
      staged.shown = false;
      unstage();
    },
    [],
  );

  async function printByBrowser() {
    const kit = await api.kitPages(game, query!);
    unstage();
    staged.clear = await stageKit(kit);
    if (!staged.shown) return unstage();
    setByBrowser(true);
    // The dialog blocks the page, which should first say why it has opened.
    setTimeout(() => staged.shown && window.print());
  }

  async function downloadPdf() {
    try {
      download(await api.print(game, query!), fileName, "pdf");
      tell(t.printed);
    } catch (error) {
      if (refusalOf(error).code !== "print_failed") throw error;
      await printByBrowser();
    }
  }

  async function print() {
    setWorking(true);
    await attempt(byBrowser ? printByBrowser : downloadPdf);
    setWorking(false);
  }

  if (!byBrowser) {
    return (
      <Button kind="primary" icon="download" disabled={!query} onClick={print}>
        {working ? t.printing : t.downloadPdf}
      </Button>
    );
  }
  return (
    <>
      <p class="tip" role="status">
        {t.aboutBrowser}
      </p>
      <Button kind="primary" disabled={!query} onClick={print}>
        <Glyph name="print" />
        {t.printInBrowser}
      </Button>
    </>
  );
}
