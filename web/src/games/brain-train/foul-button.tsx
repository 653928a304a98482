import { useEffect, useState } from "preact/hooks";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";
import { Countdown } from "../../ui/countdown";
import { Fold, Segments, Toggle } from "../../ui/fields";
import { Sheet } from "../../ui/sheet";
import { Evidence } from "./findings";
import { nameOf } from "./situation";
import { isClass } from "./sizes";
import type { Turn } from "./steps/turn";

function Accusations({ turn, onDone }: { turn: Turn; onDone(): void }) {
  const t = texts("brain-train").steps;
  const { view, players, own, seat } = turn;
  const [exposed, setExposed] = useState(false);
  const exposable = view.teams.length === 1 && view.route?.outcome === "open";

  async function accuse(accused: number) {
    const byGuesser = accused !== view.route?.driver;
    if (await turn.act({ type: "call_foul", accused, exposed: exposed && exposable && byGuesser })) onDone();
  }

  const confession = turn.shared ? t.admits({ name: nameOf(players, seat) }) : t.confess;
  const button = (accused: number) => (
    <Button key={accused} onClick={() => accuse(accused)}>
      {accused === seat ? confession : t.accuse({ name: nameOf(players, accused) })}
    </Button>
  );
  const isAtHand = (accused: number) => !isClass(turn) || accused === seat || accused === view.route?.driver;
  const others = own.accusable.filter((accused) => !isAtHand(accused));
  others.sort((a, b) => nameOf(players, a).localeCompare(nameOf(players, b)));
  return (
    <>
      {exposable && <Toggle label={t.exposed} checked={exposed} onChange={setExposed} />}
      {own.accusable.filter(isAtHand).map(button)}
      {others.length > 0 && <Fold title={texts("brain-train").class.someoneElse}>{others.map(button)}</Fold>}
    </>
  );
}

/** Stays open as the game moves on, and holds a shown word on the board for as long as the server allows. */
function FoulSheet({ opener, turns, onClose }: { opener: Turn; turns: Turn[]; onClose(): void }) {
  const t = texts("brain-train").steps;
  const { view, players, clock } = opener;
  const [about] = useState(view.route?.number);
  const [picked, setPicked] = useState(opener.seat);
  const current = view.route?.number === about && view.phase !== "scored" && view.phase !== "over";
  const callers = current ? turns.filter((turn) => turn.can("call_foul")) : [];
  const caller = callers.find(({ seat }) => seat === picked) ?? callers.at(0);
  const shown = current && view.phase === "showing";

  useEffect(() => {
    const holder = callers.find((turn) => turn.can("consider_foul"));
    if (shown) void holder?.attempt({ type: "consider_foul" });
  }, [shown]);
  // Someone else was quicker, and the ballot is under this sheet.
  useEffect(() => void (view.vote && onClose()), [view.vote]);

  return (
    <Sheet title={t.foul} onClose={onClose}>
      <div class="step-head">
        <p class="grow">{!current ? t.foulTooLate : shown ? t.aboutShownFoul : t.aboutFoul}</p>
        {shown && clock && <Countdown clock={clock} />}
      </div>
      {shown && <Evidence route={view.route} />}
      {current && view.choice && <p class="note">{opener.explain({ code: "choice_open" })}</p>}
      {caller && opener.shared && (
        <Segments
          label={t.foulCaller}
          value={caller.seat}
          choices={callers.map(({ seat }) => ({ value: seat, label: nameOf(players, seat) }))}
          onChange={setPicked}
        />
      )}
      {caller && <Accusations turn={caller} onDone={onClose} />}
    </Sheet>
  );
}

/** `turn` is the seat in view, and `turns` are all the seats of the device. */
export function FoulButton({ turn, turns }: { turn: Turn; turns: Turn[] }) {
  const [open, setOpen] = useState(false);
  const able = turns.some((held) => held.can("call_foul"));
  return (
    <>
      <Button icon="flag" label={texts("brain-train").steps.foul} disabled={!able} onClick={() => setOpen(true)} />
      {open && <FoulSheet opener={turn} turns={turns} onClose={() => setOpen(false)} />}
    </>
  );
}
