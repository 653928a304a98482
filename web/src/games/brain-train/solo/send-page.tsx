import { useEffect, useState } from "preact/hooks";
import { rememberedByTab } from "../../../device/storage";
import { useStore } from "../../../device/store";
import { texts } from "../../../i18n/texts";
import { hasServer } from "../../../protocol/transport";
import { useServer } from "../../../shell/games";
import { Page } from "../../../shell/page";
import { go } from "../../../shell/route";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/form";
import { Associate } from "../steps/associate";
import { Cab } from "./cab";
import { drivingTurn, type Drive } from "./driving";
import { puzzleInEmoji } from "./emoji";
import { Awaiting, useSoloGame } from "./engine";
import { puzzleCodeIn, soloPaths } from "./links";
import { PickWord } from "./pick-word";
import { receivedPuzzle } from "./received";
import { ShareText } from "./share-text";

/** `answering` is the code of the puzzle that this one answers, or empty. */
const unsent = rememberedByTab<{ drive: Drive; answering: string } | null>("puzzle", null);

/** Null for a file opened from disk, whose address means nothing to anyone else. */
function useSharedAddress(): string | null {
  const { url } = useServer();
  if (hasServer()) return url;
  return location.protocol === "file:" ? null : location.origin + location.pathname;
}

function Ready({ code, answering }: { code: string; answering: string }) {
  const t = texts("brain-train-solo").puzzle;
  const address = useSharedAddress();
  const link = address === null ? code : address + soloPaths.puzzle(code);
  const mark = receivedPuzzle(answering)?.mark;
  const text = mark ? [puzzleInEmoji(mark), t.mine, link].join("\n") : link;
  return (
    <>
      <ShareText label={mark ? t.withResult : texts("shell").ui.link} text={text} rows={mark ? 4 : 2} />
      <p class="note">{address === null ? t.aboutCode : t.aboutLink}</p>
    </>
  );
}

function Writing({ drive, answering }: { drive: Drive; answering: string }) {
  const t = texts("brain-train-solo").puzzle;
  const keep = (next: Drive) => unsent.set({ drive: next, answering });
  const game = useSoloGame(drive, keep);
  const isReady = Boolean(game.shown?.code);
  // A finished puzzle outlasts a reload, but is not waiting on the next visit.
  useEffect(() => {
    const forget = () => unsent.set(null);
    if (isReady) addEventListener("hashchange", forget);
    return () => removeEventListener("hashchange", forget);
  }, [isReady]);
  if (!game.shown) return <Awaiting refusal={game.refusal} />;

  const { code, view } = game.shown;
  const clues = drive.clues ?? [];
  const turn = drivingTurn(game.shown, drive, game);
  // Nobody is guessing yet, so the passes that bring on each next attempt are not shown.
  const board = { ...view, route: view.route && { ...view.route, answers: [] } };
  const changes = (
    <div class="buttons">
      <Button small disabled={clues.length === 0} onClick={() => keep({ ...drive, clues: clues.slice(0, -1) })}>
        {t.undo}
      </Button>
      <Button small onClick={() => unsent.set(null)}>
        {code ? t.another : t.otherWord}
      </Button>
    </div>
  );
  const heading = code ? t.ready : t.write({ number: view.route!.attempt, all: view.route!.attempts });
  return (
    <Page title={texts("brain-train").entrance.send}>
      <Cab {...turn} view={board} heading={heading} note={clues.length === 0 ? t.order : null} below={changes}>
        {code ? <Ready code={code} answering={answering} /> : <Associate turn={turn} />}
      </Cab>
    </Page>
  );
}

/** For a link to a server that cannot be reached from here. */
function PasteBox() {
  const t = texts("brain-train-solo").puzzle;
  const [pasted, setPasted] = useState("");
  const code = puzzleCodeIn(pasted);
  return (
    <section class="card stack" aria-label={t.received}>
      <h2>{t.received}</h2>
      <Form class="entry" onSubmit={() => go(soloPaths.puzzle(code))}>
        <input
          class="input"
          autocomplete="off"
          aria-label={t.paste}
          placeholder={t.paste}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <Button submit disabled={!code}>
          {t.open}
        </Button>
      </Form>
    </section>
  );
}

export function SendPage({ answering = "" }: { answering?: string }) {
  const { about } = texts("brain-train-solo").puzzle;
  const begun = useStore(unsent);
  if (begun?.answering === answering) return <Writing {...begun} />;
  return (
    <Page title={texts("brain-train").entrance.send}>
      <div class="column">
        <PickWord about={about} forBot={false} onPick={(drive) => unsent.set({ drive, answering })} />
        <PasteBox />
      </div>
    </Page>
  );
}
