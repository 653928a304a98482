import { useEffect, useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { useStore } from "../device/store";
import { HomePage } from "../home/home-page";
import { hostKey } from "../host/status";
import { language } from "../i18n/language";
import { loadTexts } from "../i18n/locales";
import { texts } from "../i18n/texts";
import { startLocker } from "../locker/start";
import { offeredKey } from "../locker/state";
import { OwnerPage } from "../owner/owner-page";
import { hasServer } from "../protocol/transport";
import { RecordPage } from "../record/record-page";
import { ReplayPage } from "../replay/replay-page";
import { TablePage } from "../table/table-page";
import { TvPage } from "../tv/tv-page";
import { Messages } from "../ui/messages";
import { takeInfo } from "./early-info";
import { ServerContext } from "./games";
import { explain } from "./explain";
import { Loading, Trouble } from "./page";
import { latestUrl } from "./phone-address";
import { paths, useRoute, type Route } from "./route";
import { ManualPage } from "./rulebook";
import { SoloPage } from "./solo-page";
import { TakeSecret } from "./take-secret";
import { useLoaded } from "./use-loaded";

async function loadWorkshop() {
  const [workshop] = await Promise.all([import("../workshop/workshop"), loadTexts("workshop")]);
  return workshop;
}

function LazyWorkshop({ route }: { route: string[] }) {
  const { value: workshop, refusal } = useLoaded("workshop", loadWorkshop);
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  return workshop ? <workshop.Workshop route={route} /> : <Loading />;
}

const LAZY_PAGES = {
  host: async () => (await import("../host/host-page")).HostPage,
  locker: async () => (await import("../locker/locker-page")).LockerPage,
};

/** A page that is fetched when it is opened, with the catalogue of the same name. */
function LazyPage({ name }: { name: keyof typeof LAZY_PAGES }) {
  const { value, refusal } = useLoaded(name, () => Promise.all([LAZY_PAGES[name](), loadTexts(name)]));
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!value) return <Loading />;
  const [LoadedPage] = value;
  return <LoadedPage />;
}

function Screen({ parts, invitation }: Route) {
  const [screen, subject, secret, purpose] = parts;
  const [crash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => window.scrollTo(0, 0), []);
  useEffect(() => void (screen !== "tv" && startLocker()), [screen]);
  if (crash) return <Trouble>{texts("shell").page.crashed}</Trouble>;
  if (screen === "t" && subject)
    return <TablePage code={subject} invitation={invitation} token={secret} move={purpose === "move"} />;
  if (screen === "tv" && subject) return <TvPage code={subject} invitation={invitation} />;
  if (screen === "manual" && subject) return <ManualPage id={subject} />;
  if (screen === "solo" && subject) return <SoloPage id={subject} route={parts.slice(2)} />;
  if (screen === "owner" && subject && hasServer()) return <OwnerPage ownerKey={subject} />;
  if (screen === "host" && subject) return <TakeSecret secret={subject} into={hostKey} path={paths.host} />;
  if (screen === "host" && hasServer()) return <LazyPage name="host" />;
  if (screen === "locker" && subject) return <TakeSecret secret={subject} into={offeredKey} path={paths.locker} />;
  if (screen === "locker" && hasServer()) return <LazyPage name="locker" />;
  if (screen === "r") return <ReplayPage id={subject} />;
  if (screen === "record") return <RecordPage offered={subject} />;
  if (screen === "workshop") return <LazyWorkshop route={[subject, secret]} />;
  return <HomePage />;
}

export function App() {
  const lang = useStore(language);
  const route = useRoute();
  const { value: info, refusal } = useLoaded("info", takeInfo);
  const url = useStore(latestUrl);
  const server = useMemo(() => info && { ...info, url: url ?? info.url }, [info, url]);
  useLayoutEffect(() => void (document.documentElement.lang = lang), [lang]);

  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!server) return <Loading />;
  return (
    <ServerContext.Provider value={server}>
      <Screen key={route.parts.join("/")} {...route} />
      <Messages />
    </ServerContext.Provider>
  );
}
