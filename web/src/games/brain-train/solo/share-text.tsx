import { useRef } from "preact/hooks";
import { texts } from "../../../i18n/texts";
import { Button } from "../../../ui/button";
import { tell } from "../../../ui/messages";

/** A few lines to copy, or to hand to another app. */
export function ShareText({ label, text, rows }: { label: string; text: string; rows: number }) {
  const t = texts("shell").ui;
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP there is no clipboard API, only the old command.
      field.current!.select();
      if (!document.execCommand("copy")) return;
    }
    tell(texts("brain-train-solo").share.copied);
  }

  return (
    <>
      <textarea ref={field} class="input share-text" readOnly rows={rows} value={text} aria-label={label} />
      <div class="buttons">
        <Button kind="primary" onClick={copy}>
          {t.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="upload" onClick={() => navigator.share({ text }).catch(() => undefined)}>
            {t.share}
          </Button>
        )}
      </div>
    </>
  );
}
