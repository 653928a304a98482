import { useLayoutEffect } from "preact/hooks";
import type { Store } from "../device/store";
import { Loading } from "./page";
import { redirect } from "./route";

/** Moves a secret from the page's address into a store, and goes on to `path`, leaving nothing in the history. */
export function TakeSecret({ secret, into, path }: { secret: string; into: Store<string>; path: string }) {
  useLayoutEffect(() => {
    into.set(secret);
    redirect(path);
  }, [secret, into, path]);
  return <Loading />;
}
