import { useEffect, useState } from "preact/hooks";

const invitedBy = (invitation?: string | null) => (invitation ? `?i=${invitation}` : "");

export const paths = {
  home: "#/",
  table: (code: string, invitation?: string | null) => `#/t/${code}${invitedBy(invitation)}`,
  /** Without `/move`, the link shares the seat instead of moving it. */
  moveSeat: (code: string, token: string) => `#/t/${code}/${token}/move`,
  tv: (code: string, invitation?: string | null) => `#/tv/${code}${invitedBy(invitation)}`,
  replay: (id: string) => `#/r/${id}`,
  openedReplay: "#/r",
  manual: (game: string) => `#/manual/${game}`,
  solo: (game: string, ...parts: string[]) => ["#/solo", game, ...parts].join("/"),
  record: "#/record",
  recordLink: (data: string) => `#/record/${data}`,
  host: "#/host",
  locker: "#/locker",
  lockerLink: (key: string) => `#/locker/${key}`,
  workshop: "#/workshop",
  draft: (id: string) => `#/workshop/draft/${id}`,
  creation: (code: string) => `#/workshop/${code}`,
};

export function go(path: string): void {
  location.hash = path;
}

/** Leaves nothing in the browser's history, for addresses that carry a secret. */
export function redirect(path: string): void {
  location.replace(path);
}

export interface Route {
  /** The parts of the address after `#/`. */
  parts: string[];
  invitation?: string;
}

export function routeOf(hash: string): Route {
  const [path, query] = hash.slice(2).split("?");
  return { parts: path.split("/"), invitation: new URLSearchParams(query).get("i") || undefined };
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    window.addEventListener("hashchange", follow);
    follow();
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return routeOf(hash);
}
