import { Refused } from "../protocol/api";
import { explain } from "./explain";
import { gameModule } from "./games";
import { Loading, Trouble } from "./page";
import { useLoaded } from "./use-loaded";

async function loadSoloPages(id: string) {
  const { solo } = await gameModule(id);
  if (!solo) throw new Refused({ code: "not_found" });
  return solo.loadPages();
}

/** One of a game's pages for playing alone. */
export function SoloPage({ id, route }: { id: string; route: string[] }) {
  const { value: Pages, refusal } = useLoaded(id, () => loadSoloPages(id));
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  return Pages ? <Pages route={route} /> : <Loading />;
}
