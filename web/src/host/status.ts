import { useEffect, useState } from "preact/hooks";
import { rememberedByTab } from "../device/storage";
import { useStore } from "../device/store";
import type { HostStatus } from "../generated/protocol";
import { api, refusalOf } from "../protocol/api";
import type { Refusal } from "../protocol/messages";
import { hasServer } from "../protocol/transport";
import { noteUrl } from "../shell/phone-address";

const POLL_MS = 2000;
const PATIENCE_MS = 45_000;

/** The recovery key, in the tab that the host's link was opened in. */
export const hostKey = rememberedByTab("host-key", "");

interface Watched {
  status?: HostStatus;
  refusal?: Refusal;
  /** The address has been on show for long enough that someone should have come. */
  overdue: boolean;
  /** Shows a status that another call has brought. */
  update(status: HostStatus): void;
}

/** Whether an address leads only to the machine that opens it. */
export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

function useOverdue(url: string | undefined): boolean {
  const [overdueAt, setOverdueAt] = useState<string | undefined>();
  useEffect(() => {
    setOverdueAt(undefined);
    const timer = setTimeout(() => setOverdueAt(url), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [url]);
  return url !== undefined && overdueAt === url;
}

/** Follows whether other devices get through. A browser that is not the host's is refused once, and asks no more. */
export function useHostStatus(): Watched {
  const key = useStore(hostKey);
  const [{ status, refusal }, setAnswer] = useState<Pick<Watched, "status" | "refusal">>({});

  function update(latest: HostStatus) {
    noteUrl(latest.url);
    setAnswer({ status: latest });
  }

  useEffect(() => {
    if (!hasServer()) return;
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      try {
        const latest = await api.hostStatus(key);
        if (wanted) update(latest);
      } catch (error) {
        const why = refusalOf(error);
        // A key ends with its server's run, and the machine's own browser can do without.
        if (why.code === "wrong_key" && key) return hostKey.set("");
        if (wanted) setAnswer({ refusal: why });
        if (why.code === "wrong_key") return;
      }
      setTimeout(ask, POLL_MS);
    }
    void ask();
    return () => void (wanted = false);
  }, [key]);

  const overdue = useOverdue(status?.url);
  return { status, refusal, overdue, update };
}
