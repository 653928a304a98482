import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { forgetInvitation, keepInvitation } from "../device/invitations";
import { useStore } from "../device/store";
import { forgetTable } from "../device/tables";
import { texts } from "../i18n/texts";
import type { Connection } from "../protocol/connection";
import type { TableState } from "../protocol/table-state";
import { hasServer } from "../protocol/transport";
import { useGame } from "../shell/games";
import { explain } from "../shell/explain";
import { Farewell, Loading, Trouble } from "../shell/page";
import { connect, type Visit } from "./connect";
import { Session, SessionContext } from "./session";

function WithGame(props: { connection: Connection; state: TableState; children: ComponentChildren }) {
  const { value: game, refusal } = useGame(props.state.table.game);
  if (refusal) return <Trouble>{explain(refusal)}</Trouble>;
  if (!game) return <Loading />;
  const session = new Session(props.connection, props.state, game);
  return <SessionContext.Provider value={session}>{props.children}</SessionContext.Provider>;
}

/** Connects to a table. */
export function SessionProvider(props: Visit & { children: ComponentChildren }) {
  const { code, invitation, watcher } = props;
  const connection = useMemo(() => connect(props), [code, invitation, watcher]);
  const state = useStore(connection.state);
  const hindrance = useStore(connection.hindrance);
  const failure = useStore(connection.failure);
  const confirmedInvitation = state?.table.invitation;

  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    if (confirmedInvitation) keepInvitation(code, confirmedInvitation);
  }, [confirmedInvitation, code]);
  useEffect(() => {
    const deleted = failure?.code === "table_deleted";
    // A guarded table denies itself to a watcher, who offers no token, though this device's seats are good.
    // So does the pocket edition while it cannot read its storage.
    if (deleted || (failure?.code === "no_such_table" && !watcher && hasServer())) forgetTable(code);
    if (deleted) forgetInvitation(code);
  }, [failure, code, watcher]);

  if (failure?.code === "removed")
    return <Trouble title={texts("shell").table.removedTitle}>{texts("shell").table.youWereRemoved}</Trouble>;
  if (failure?.code === "table_deleted")
    return <Farewell title={texts("shell").table.deletedTitle}>{explain(failure)}</Farewell>;
  if (failure) return <Trouble>{explain(failure)}</Trouble>;
  if (!state) return <Loading>{hindrance ? explain(hindrance) : undefined}</Loading>;
  return (
    <WithGame connection={connection} state={state}>
      {props.children}
    </WithGame>
  );
}
