import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useStore } from "../device/store";
import { forgetTable, keyringFor } from "../device/tables";
import { Connection } from "../protocol/connection";
import type { TableState } from "../protocol/table-state";
import { useGame } from "../shell/catalogue";
import { explain } from "../shell/explain";
import { Loading, Trouble } from "../shell/page";
import { Session, SessionContext } from "./session";

function WithGame(props: { connection: Connection; state: TableState; children: ComponentChildren }) {
  const { value: game, refusal } = useGame(props.state.table.game);
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!game) return <Loading />;
  const session = new Session(props.connection, props.state, game);
  return <SessionContext.Provider value={session}>{props.children}</SessionContext.Provider>;
}

/** Connects to a table. A watcher offers none of the device's tokens, so it takes no seat from another tab. */
export function SessionProvider(props: { code: string; watcher?: boolean; children: ComponentChildren }) {
  const { code, watcher } = props;
  const connection = useMemo(() => new Connection(code, watcher ? null : keyringFor(code)), [code, watcher]);
  const state = useStore(connection.state);
  const failure = useStore(connection.failure);

  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    if (failure?.code === "no_such_table") forgetTable(code);
  }, [failure, code]);

  if (failure) return <Trouble>{explain(failure)}</Trouble>;
  if (!state) return <Loading />;
  return (
    <WithGame connection={connection} state={state}>
      {props.children}
    </WithGame>
  );
}
