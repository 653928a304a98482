import { texts } from "../i18n/texts";
import { explain } from "../shell/explain";
import { useLoaded } from "../shell/use-loaded";
import { Fold } from "../ui/fields";
import { Sheet } from "../ui/sheet";
import { readPart } from "./parts";
import { unpackText } from "./unpack";

async function readNotices(): Promise<Record<string, string>> {
  return JSON.parse(unpackText(await readPart("licences.json")));
}

export function LicencesSheet({ onClose }: { onClose(): void }) {
  const { value: notices = {}, refusal } = useLoaded("notices", readNotices);
  return (
    <Sheet title={texts("pocket").licences} onClose={onClose}>
      {refusal && <p class="problem">{explain(refusal)}</p>}
      {Object.entries(notices).map(([name, notice]) => (
        <Fold key={name} title={name}>
          <pre class="pocket-notice" lang="en">
            {notice}
          </pre>
        </Fold>
      ))}
    </Sheet>
  );
}
