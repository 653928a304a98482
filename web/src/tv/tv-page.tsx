import "../show/show.css";
import "./tv.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useArrows } from "../device/arrows";
import { soundOn, wakeAudio } from "../device/sound";
import { useScreenKeptOn } from "../device/wake-lock";
import { hasServer } from "../protocol/transport";
import { Page } from "../shell/page";
import { LanguageButton } from "../shell/settings";
import { Gallery } from "../show/gallery";
import { ConnectionBanner, Delays } from "../table/banners";
import { useCommentary } from "../table/commentary";
import { useSummaryDue } from "../table/finale";
import { useInvitation } from "../table/invitation";
import { LogButton } from "../table/log";
import { PauseScreen } from "../table/pause-screen";
import { useSession } from "../table/session";
import { SessionProvider } from "../table/session-provider";
import { DeskButtons } from "./desk";
import { Ending } from "./ending";
import { Platform } from "./platform";
import { SoundButton } from "./sound-button";
import { useMusic } from "./use-music";
import { Volumes } from "./volumes";

function Broadcast({ summaryDue }: { summaryDue: boolean }) {
  const session = useSession();
  const { game, scene } = session;
  if (!scene) return <Platform />;
  if (summaryDue) return <Ending scene={scene} />;
  return session.paused ? <PauseScreen /> : <game.Tv {...scene} />;
}

function TvScreen() {
  const session = useSession();
  const { address, code } = useInvitation();
  const summaryDue = useSummaryDue(session);
  useCommentary(session, soundOn.tv);
  useMusic(session, summaryDue);
  useScreenKeptOn();
  useArrows(".top-bar button:last-of-type");
  const tools = (
    <>
      <span class="tv-address">
        {hasServer() && address} <span class="table-code">{code}</span>
      </span>
      {hasServer() && <DeskButtons />}
      <LanguageButton />
      <LogButton />
      <Volumes>
        <SoundButton />
      </Volumes>
    </>
  );
  return (
    <Page title={session.game.text().name} tools={tools}>
      <ConnectionBanner />
      <Delays />
      <Broadcast summaryDue={summaryDue} />
      <Gallery />
    </Page>
  );
}

export function TvPage({ code, invitation }: { code: string; invitation?: string }) {
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  // Opening the audio takes a slow TV a while, which is best spent waiting for the table.
  useEffect(wakeAudio, []);
  return (
    <SessionProvider code={code} invitation={invitation} watcher>
      <TvScreen />
    </SessionProvider>
  );
}
