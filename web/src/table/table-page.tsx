import "../show/show.css";
import "./table.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { soundOn } from "../device/sound";
import { keyringFor, noteTable } from "../device/tables";
import { useWakeLock } from "../device/wake-lock";
import { texts } from "../i18n/texts";
import { noteGames } from "../record/record";
import { displayName, spacedCode } from "../shell/names";
import { Loading, Page } from "../shell/page";
import { paths, redirect } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { Button } from "../ui/button";
import { Aftermath } from "./aftermath";
import { useArrival, useFirstOptions } from "./arrival";
import { Banner, Banners, ConnectionBanner, LossBanner } from "./banners";
import { useCommentary } from "./commentary";
import { Door } from "./door";
import { useSummaryDue } from "./finale";
import { Lobby } from "./lobby";
import { PauseScreen } from "./pause-screen";
import { PlayScreen } from "./play-screen";
import { useSession } from "./session";
import { SessionProvider } from "./session-provider";
import { Tools } from "./tools";

function Stage() {
  const session = useSession();
  const { scene } = session;
  const summaryDue = useSummaryDue(session);
  useLayoutEffect(() => window.scrollTo(0, 0), [scene === null, summaryDue]);
  if (!scene) return <Lobby />;
  if (summaryDue) return <Aftermath scene={scene} />;
  return session.paused ? <PauseScreen /> : <PlayScreen scene={scene} />;
}

function TableScreen() {
  const t = texts("shell").table;
  const session = useSession();
  const { table, mine } = session;
  const [watching, setWatching] = useState(false);
  const arriving = useArrival(session);

  useFirstOptions(session);
  useCommentary(session, soundOn.phone);
  useWakeLock(table.stage === "playing");
  useEffect(() => {
    if (mine.length === 0) return;
    noteTable(table.code, { game: table.game, names: table.members.map(displayName), lapsed: false });
    noteGames(
      table.history,
      mine.map(({ id }) => id),
    );
  }, [table, mine.length]);

  if (arriving) return <Loading />;
  const atTheDoor = mine.length === 0 && !watching;
  return (
    <Page title={spacedCode(table.code)} tools={atTheDoor ? <LanguageButton /> : <Tools />}>
      <ConnectionBanner />
      <LossBanner />
      {!atTheDoor && <Banners />}
      {mine.length === 0 && watching && (
        <Banner icon="eye" message={t.watching}>
          <Button small onClick={() => setWatching(false)}>
            {t.join}
          </Button>
        </Banner>
      )}
      {atTheDoor ? <Door onWatch={() => setWatching(true)} /> : <Stage />}
    </Page>
  );
}

/** A seat link carries a token: the device keeps it and drops it from the address. */
function SeatLink({ code, token, move }: { code: string; token: string; move: boolean }) {
  useEffect(() => {
    if (/^[0-9a-f]{32,128}$/i.test(token)) keyringFor(code).openLink(token, { move });
    redirect(paths.table(code));
  }, [code, token, move]);
  return <Loading />;
}

interface Props {
  code: string;
  invitation?: string;
  token?: string;
  move: boolean;
}

export function TablePage({ code, invitation, token, move }: Props) {
  if (token) return <SeatLink code={code} token={token} move={move} />;
  return (
    <SessionProvider code={code} invitation={invitation}>
      <TableScreen />
    </SessionProvider>
  );
}
