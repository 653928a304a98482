import { useStore } from "../device/store";
import type { HostStatus } from "../generated/protocol";
import { texts } from "../i18n/texts";
import { api, refusalOf } from "../protocol/api";
import { explain } from "../shell/explain";
import { isolate } from "../ui/isolate";
import { complain } from "../ui/messages";
import { hostKey } from "./status";

/** The machine's addresses, of which one goes into every QR code and link. */
export function AddressPicker({ status, onPicked }: { status: HostStatus; onPicked(status: HostStatus): void }) {
  const t = texts("host").addresses;
  const key = useStore(hostKey);
  const current = new URL(status.url).hostname;
  if (status.configured) return <p class="note">{t.configured}</p>;
  if (!key) return <p class="note">{t.needsKey}</p>;
  if (status.addresses.length === 0) return null;

  const pick = (address: string) =>
    api.pickAddress(key, address).then(onPicked, (error) => complain(explain(refusalOf(error))));
  return (
    <fieldset class="field">
      <legend>{t.title}</legend>
      <div class="addresses">
        {status.addresses.map(({ address, adapter, artificial }) => (
          <label key={`${adapter} ${address}`}>
            <input type="radio" name="address" checked={address === current} onChange={() => pick(address)} />
            <span class="grow">
              <b>{address}</b>
              <span class="note">{artificial ? t.artificial({ adapter: isolate(adapter) }) : adapter}</span>
            </span>
          </label>
        ))}
      </div>
      <p class="note">{t.about}</p>
    </fieldset>
  );
}
