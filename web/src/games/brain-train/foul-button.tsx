import { useState } from "preact/hooks";
import { translate } from "../../i18n/language";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/fields";
import { Sheet } from "../../ui/sheet";
import type { Turn } from "./steps/turn";
import { stepText } from "./text/steps";

function FoulSheet({ turn, onClose }: { turn: Turn; onClose(): void }) {
  const t = translate(stepText);
  const { view, players, own } = turn;
  const [exposed, setExposed] = useState(false);

  async function accuse(accused: number) {
    const byGuesser = accused !== view.route?.driver;
    if (await turn.act({ type: "call_foul", accused, exposed: exposed && byGuesser })) onClose();
  }

  return (
    <Sheet title={t.foul} onClose={onClose}>
      <p>{t.aboutFoul}</p>
      {view.teams.length === 1 && view.route?.outcome === "open" && (
        <Toggle label={t.exposed} checked={exposed} onChange={setExposed} />
      )}
      {own.accusable.map((seat) => (
        <Button key={seat} onClick={() => accuse(seat)}>
          {seat === turn.seat && !turn.shared ? t.confess : t.accuse(players[seat].name)}
        </Button>
      ))}
    </Sheet>
  );
}

export function FoulButton({ turn }: { turn: Turn }) {
  const [open, setOpen] = useState(false);
  const able = turn.can("call_foul");
  return (
    <>
      <Button icon="flag" label={translate(stepText).foul} disabled={!able} onClick={() => setOpen(true)} />
      {open && able && <FoulSheet turn={turn} onClose={() => setOpen(false)} />}
    </>
  );
}
