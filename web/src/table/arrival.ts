import { useEffect, useState } from "preact/hooks";
import { knownTable, lastName, noteTable, usualCharacter } from "../device/tables";
import { language } from "../i18n/language";
import { texts } from "../i18n/texts";
import { useServer } from "../shell/games";
import { untiedOptions } from "../workshop/ties";
import { arrivalAt, endArrival } from "./arrivals";
import { Session } from "./session";

function isEmpty(options: object): boolean {
  return Object.keys(options).length === 0;
}

async function startPractice({ connection, game, table }: Session): Promise<void> {
  noteTable(table.code, { prepared: [table.game] });
  const name = lastName.value || texts("shell").table.guest;
  const refusal = await connection.join(name, { character: usualCharacter.value });
  const session = new Session(connection, connection.state.value!, game);
  if (!session.accepted(refusal)) return;

  const options = { ...game.firstOptions(language.value), ...game.practice.options };
  if (!isEmpty(options)) await session.send({ type: "set_options", options });
  for (const level of game.practice.bots) await session.send({ type: "add_bot", level });
  await session.send({ type: "start" });
}

/** Carries out the arrival, and returns whether the table should stay out of sight meanwhile. */
export function useArrival(session: Session): boolean {
  const { code } = session.table;
  const [busy, setBusy] = useState(arrivalAt(code).practice ?? false);
  useEffect(() => {
    const { practice, ownerKey } = arrivalAt(code);
    if (practice) {
      endArrival(code);
      void startPractice(session).finally(() => setBusy(false));
    } else if (ownerKey && session.mine.length > 0) {
      endArrival(code);
      if (!session.hosting) void session.send({ type: "claim_host", key: ownerKey });
    }
  }, [code]);
  return busy;
}

/**
 * The host's device fits a game to its language once, unless someone has already chosen options or played it.
 * It leaves alone what the table's creations have set.
 */
export function useFirstOptions(session: Session): void {
  const { table, game, hosting } = session;
  const defaults = useServer().games.find(({ id }) => id === table.game)?.options;
  useEffect(() => {
    const { prepared } = knownTable(table.code);
    if (!hosting || table.stage !== "lobby" || prepared.includes(table.game)) return;
    noteTable(table.code, { prepared: [...prepared, table.game] });

    const played = table.history.some((finished) => finished.game === table.game);
    const untied = (all: unknown) => untiedOptions(all, table, game);
    const chosen = JSON.stringify(untied(table.options)) !== JSON.stringify(untied(defaults));
    const options = untied(game.firstOptions(language.value));
    if (!played && !chosen && !isEmpty(options)) void session.send({ type: "set_options", options });
  }, [hosting, table.game]);
}
