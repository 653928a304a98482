import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { hasServer } from "../protocol/transport";
import { paths } from "../shell/route";
import { useSession } from "../table/session";
import { Button, LinkButton } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { CodeEntry } from "./code-entry";
import { attempt, kindName, nameOf } from "./crafts";
import { creations } from "./creations";
import { publish } from "./sharing";
import { useDropped } from "./ties";

function Picker({ onClose }: { onClose(): void }) {
  const t = texts("shell").tableContents;
  const session = useSession();
  const mine = useStore(creations).filter(({ game }) => game === session.table.game);

  async function choose(code: string) {
    if (await session.send({ type: "use_content", code })) onClose();
  }

  return (
    <Sheet title={t.inUse} onClose={onClose}>
      {mine.length === 0 && <p class="note">{t.nothingMade}</p>}
      <ul class="ledger">
        {mine.map((creation) => (
          <li key={creation.id} class="entry">
            <span class="grow">
              <b>{nameOf(creation)}</b>
              <span class="note">{kindName(session.game, creation.kind)}</span>
            </span>
            <Button
              label={t.useIt({ name: nameOf(creation) })}
              onClick={() => attempt(() => publish(creation).then(choose))}
            >
              {t.use}
            </Button>
          </li>
        ))}
      </ul>
      {hasServer() && <CodeEntry action={t.use} onCode={choose} />}
      <LinkButton href={paths.workshop}>{t.openWorkshop}</LinkButton>
    </Sheet>
  );
}

/** In the lobby: the creations that the table uses, and the host's way to choose them. */
export function TableContents() {
  const t = texts("shell").tableContents;
  const session = useSession();
  const { table, game, hosting } = session;
  const [picking, setPicking] = useState(false);
  const dropped = useDropped(table, game);

  return (
    <>
      {table.content.length > 0 && (
        <ul class="stack" aria-label={t.inUse}>
          {table.content.map(({ kind, code, label }) => (
            <li key={kind} class="tip">
              <p class="grow">
                {t.inUse}
                <br />
                <b>
                  {kindName(game, kind)}: <a href={paths.creation(code)}>{nameOf(label)}</a>
                </b>
              </p>
              {hosting && (
                <Button
                  kind="quiet"
                  icon="close"
                  label={t.drop({ name: nameOf(label) })}
                  onClick={() => session.send({ type: "drop_content", kind })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {dropped.map(({ kind, code, notice }) => (
        <div key={kind} class="tip with-button">
          <p class="grow" role="alert">
            {notice()}
          </p>
          {hosting && (
            <Button small onClick={() => session.send({ type: "use_content", code })}>
              {t.useAgain}
            </Button>
          )}
        </div>
      ))}
      {hosting && game.crafts.length > 0 && (
        <Button small icon="plus" onClick={() => setPicking(true)}>
          {t.choose}
        </Button>
      )}
      {hosting && picking && <Picker onClose={() => setPicking(false)} />}
    </>
  );
}
