import { useState } from "preact/hooks";
import { loadTexts } from "../i18n/locales";
import { texts } from "../i18n/texts";
import { useLoaded } from "../shell/use-loaded";
import { useSession } from "../table/session";
import { Button } from "../ui/button";
import { useHostStatus } from "./status";

async function loadHelp() {
  const [help] = await Promise.all([import("./help-sheet"), loadTexts("host")]);
  return help;
}

/** Under an invitation on the server's own machine: that no other device has got in, and what to check. */
export function LobbyHint() {
  const t = texts("shell").host;
  const { table, mine } = useSession();
  const { status, overdue, update } = useHostStatus();
  const [open, setOpen] = useState(false);
  const { value: help } = useLoaded(open, async () => (open ? loadHelp() : null));
  if (!status) return null;

  // A TV screen holds no seat, so to it the host's own is another's.
  const people = table.members.filter(({ bot, connected }) => bot === null && connected);
  const isAlone = status.visitors === 0 && people.length <= Math.max(mine.length, 1);
  return (
    <>
      {overdue && isAlone && (
        <div class="tip with-button" role="status">
          <p class="grow">{t.noOneYet}</p>
          <Button small onClick={() => setOpen(true)}>
            {t.whatToCheck}
          </Button>
        </div>
      )}
      {help && <help.HelpSheet status={status} onPicked={update} onClose={() => setOpen(false)} />}
    </>
  );
}
