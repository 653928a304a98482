import { useEffect, useState } from "preact/hooks";
import { remembered } from "../device/storage";
import { texts } from "../i18n/texts";
import { Button } from "./button";

export const tipsSeen = remembered<string[]>("tips", []);

/** A prompt for a newcomer, shown the first time that this device meets the step `id`. */
export function Tip({ id, children }: { id: string; children: string }) {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const remember = () => tipsSeen.set([...new Set([...tipsSeen.value, id])]);
  function dismiss() {
    remember();
    setDismissed(id);
  }
  useEffect(() => remember, [id]);
  if (dismissed === id || tipsSeen.value.includes(id)) return null;
  return (
    <div class="tip" role="note">
      <p class="grow">{children}</p>
      <Button kind="quiet" icon="check" label={texts("shell").ui.gotIt} onClick={dismiss} />
    </div>
  );
}
