import { useState } from "preact/hooks";
import { texts } from "../i18n/texts";
import { api } from "../protocol/api";
import { hasServer } from "../protocol/transport";
import { gameModule } from "../shell/games";
import { explainFault } from "../shell/explain";
import { Loading, Page, Trouble } from "../shell/page";
import { paths } from "../shell/route";
import { LanguageButton } from "../shell/settings";
import { useLoaded } from "../shell/use-loaded";
import { Button, LinkButton } from "../ui/button";
import { Dock } from "../ui/dock";
import { BackToWorkshop } from "./bench";
import { attempt, kindName, loadCraft, nameOf } from "./crafts";
import { creations } from "./creations";
import { download } from "./files";
import { Glyph } from "./glyph";
import { PrintSheet } from "./print-sheet";
import { playWith } from "./sharing";
import { startCopy } from "./start-sheet";

async function fetchShared(code: string) {
  const shared = await api.creation(code);
  const craft = await loadCraft(shared);
  const doc = await craft.open([new File([shared.file], code)]);
  return { shared, craft, doc, checked: await craft.check(doc), game: await gameModule(shared.game) };
}

/** A creation as the holder of its code sees it. */
export function SharedPage({ code }: { code: string }) {
  const t = texts("workshop");
  const [printing, setPrinting] = useState(false);
  const { value, refusal } = useLoaded(code, () => fetchShared(code));
  if (refusal) return <Trouble>{explainFault(refusal)}</Trouble>;
  if (!value) return <Loading />;

  const { shared, craft, doc, checked, game } = value;
  const name = nameOf(shared.label);
  const mine = creations.value.find((creation) => creation.shared?.code === shared.code);
  return (
    <Page
      title={name || t.untitled}
      tools={
        <>
          <BackToWorkshop />
          <LanguageButton />
        </>
      }
    >
      <div class="column">
        <section class="card stack">
          <h2>{name}</h2>
          <p class="note">
            {game.text().name} · {kindName(game, shared.kind)}
            {hasServer() && ` · ${t.sharedAs({ code: shared.code })}`}
          </p>
          <craft.Preview doc={doc} checked={checked} />
          <div class="buttons">
            {mine ? (
              <LinkButton href={paths.draft(mine.id)}>{t.edit}</LinkButton>
            ) : (
              <Button icon="plus" onClick={() => startCopy(shared, craft, doc, shared.label)}>
                {t.copy}
              </Button>
            )}
            {hasServer() && (
              <Button onClick={() => setPrinting(true)}>
                <Glyph name="print" />
                {t.print}
              </Button>
            )}
            <Button icon="download" onClick={() => download(shared.file, name, craft.extension)}>
              {t.export}
            </Button>
          </div>
          {!mine && <p class="note">{t.someoneElses}</p>}
        </section>
      </div>
      <Dock>
        <Button kind="primary" onClick={() => attempt(() => playWith(shared.game, shared.code))}>
          {t.play}
        </Button>
      </Dock>
      {printing && (
        <PrintSheet
          game={shared.game}
          name={name}
          content={[shared.code]}
          firstParts={craft.kitParts}
          onClose={() => setPrinting(false)}
        />
      )}
    </Page>
  );
}
