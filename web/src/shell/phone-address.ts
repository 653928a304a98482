import { useEffect } from "preact/hooks";
import { Store } from "../device/store";
import { api } from "../protocol/api";
import { hasServer } from "../protocol/transport";

const REFRESH_MS = 10_000;

/** The server's address for phones, if it has been heard anew since the page opened. `useServer` gives it out. */
export const latestUrl = new Store<string | null>(null);

export function noteUrl(url: string): void {
  if (url !== latestUrl.value) latestUrl.set(url);
}

/** For a QR code that stays on show while the host may pick another address. */
export function useFreshUrl(): void {
  useEffect(() => {
    if (!hasServer()) return;
    const refresh = () =>
      api.info().then(
        ({ url }) => noteUrl(url),
        () => undefined,
      );
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

/** As people type it. */
export function shortAddress(url: string): string {
  return url.replace(/^http:\/\/|\/$/g, "");
}
