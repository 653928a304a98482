import { lastName, usualCharacter } from "../device/tables";
import { texts } from "../i18n/texts";
import { displayName, listNames } from "../shell/names";
import { paths } from "../shell/route";
import { Button, LinkButton } from "../ui/button";
import { Dock } from "../ui/dock";
import { arrivalAt, endArrival } from "./arrivals";
import { NameForm } from "./name-form";
import { useSession } from "./session";

/** What someone without a place at the table sees. */
export function Door({ onWatch }: { onWatch(): void }) {
  const t = texts("shell").table;
  const { connection, table, game } = useSession();
  const { name: title, tagline } = game.text();
  const { ownerKey } = arrivalAt(table.code);

  async function join(name: string) {
    const refusal = await connection.join(name, { key: ownerKey, character: usualCharacter.value });
    if (!refusal) {
      lastName.set(name);
      endArrival(table.code);
    }
    return refusal;
  }

  return (
    <>
      <div class="column centred">
        <div class="cover">
          <game.Cover />
        </div>
        <h2>{title}</h2>
        <p>
          {table.members.length > 0 ? t.alreadyHere({ names: listNames(table.members.map(displayName)) }) : tagline}
        </p>
        {table.stage === "playing" && !ownerKey && <p class="note">{t.underWay}</p>}
        <div class="buttons">
          <Button icon="eye" onClick={onWatch}>
            {t.justWatch}
          </Button>
          <LinkButton icon="tv" href={paths.tv(table.code, table.invitation)}>
            {t.tvScreen}
          </LinkButton>
        </div>
      </div>
      <Dock>
        <NameForm label={t.yourName} action={t.join} initial={lastName.value} onSubmit={join} />
      </Dock>
    </>
  );
}
