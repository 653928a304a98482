/** Hosting from the TV's own computer, without a seat. */
import { useEffect, useState } from "preact/hooks";
import { noteTable } from "../device/tables";
import { texts } from "../i18n/texts";
import { displayName } from "../shell/names";
import { PictureButton } from "../show/picture-button";
import { useEvening } from "../show/tally";
import { useFirstOptions } from "../table/arrival";
import { arrivalAt } from "../table/arrivals";
import { GameCard } from "../table/lobby";
import { AddPlayers, Members } from "../table/members";
import { HostTools } from "../table/menu";
import { NameForm } from "../table/name-form";
import { PastGames } from "../table/past-games";
import { useSession } from "../table/session";
import { StartButton } from "../table/start-button";
import { Button } from "../ui/button";
import { Fold } from "../ui/fields";
import { Sheet } from "../ui/sheet";

export function HostHereButton({ quiet }: { quiet?: boolean }) {
  const { desk: t, table: words } = texts("shell");
  const { connection, table, hostName } = useSession();
  const [open, setOpen] = useState(false);
  const key = arrivalAt(table.code).ownerKey;
  const join = (name: string) => connection.join(name, { key, sitOut: true });
  return (
    <>
      <Button kind={quiet ? "quiet" : "plain"} icon="crown" label={t.hostHere} onClick={() => setOpen(true)}>
        {!quiet && t.hostHere}
      </Button>
      {open && (
        <Sheet title={t.hostHere} onClose={() => setOpen(false)}>
          <p>{t.aboutHosting}</p>
          {hostName && !key && <p class="note">{t.askHost({ name: hostName })}</p>}
          <NameForm label={words.yourName} action={words.join} initial={t.teacher} onSubmit={join} />
        </Sheet>
      )}
    </>
  );
}

function AfterAGame() {
  const session = useSession();
  return (
    <>
      <Button onClick={() => session.send({ type: "end_game" })}>{texts("shell").table.toLobby}</Button>
      <PictureButton evening={useEvening()} />
    </>
  );
}

function Desk({ onClose }: { onClose(): void }) {
  const { desk: t, table: words } = texts("shell");
  const session = useSession();
  const { table } = session;
  return (
    <Sheet title={t.title} onClose={onClose}>
      {table.stage === "over" && <AfterAGame />}
      {table.stage === "lobby" && <GameCard />}
      <HostTools onDone={onClose} />
      <h3>{t.playerCount({ count: session.playerCount })}</h3>
      <Members />
      <AddPlayers publicScreen />
      {session.gamesPlayed > 0 && (
        <Fold title={words.pastGames}>
          <PastGames />
        </Fold>
      )}
    </Sheet>
  );
}

/** The host's buttons in the TV's top bar, or the way to become one. */
export function DeskButtons() {
  const { desk: t, table: words } = texts("shell");
  const session = useSession();
  const { table, mine, hosting } = session;
  const [open, setOpen] = useState(false);

  useFirstOptions(session);
  useEffect(() => {
    if (mine.length > 0) noteTable(table.code, { game: table.game, names: table.members.map(displayName) });
  }, [table, mine.length]);

  // While there is no host, the lobby itself makes the offer.
  if (mine.length === 0 && table.stage === "lobby" && table.host !== null) return <HostHereButton quiet />;
  if (!hosting) return null;
  return (
    <>
      {table.stage === "over" && <StartButton>{words.playAgain}</StartButton>}
      <Button kind="quiet" icon="menu" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && <Desk onClose={() => setOpen(false)} />}
    </>
  );
}
