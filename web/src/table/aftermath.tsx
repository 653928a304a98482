import type { GameTypes, Scene } from "../games/module";
import { texts } from "../i18n/texts";
import { PhraseReminder } from "../locker/entrances";
import { explain } from "../shell/explain";
import { paths } from "../shell/route";
import { ballotOf } from "../show/ballot";
import { PartingWord } from "../show/parting-word";
import { PictureButton } from "../show/picture-button";
import { Tally, useEvening } from "../show/tally";
import { Button, LinkButton } from "../ui/button";
import { Dock } from "../ui/dock";
import { NextGoal } from "./next-goal";
import { useSession } from "./session";
import { StartButton } from "./start-button";

/** The summary of a finished game, and what to do next. */
export function Aftermath({ scene }: { scene: Scene<GameTypes> }) {
  const t = texts("shell").table;
  const session = useSession();
  const { game, table, hosting } = session;
  const replay = table.history.at(-1)?.replay;
  const evening = useEvening();
  return (
    <>
      <game.Summary {...scene} ballot={ballotOf(session, true)} />
      <div class="column afterword">
        <PartingWord />
        <Tally games={evening} />
        <PictureButton evening={evening} />
        <PhraseReminder />
      </div>
      <Dock>
        {hosting && table.cannot_start && <p class="centred note">{explain(table.cannot_start, game)}</p>}
        <NextGoal />
        {hosting ? (
          <StartButton>{t.playAgain}</StartButton>
        ) : (
          session.hostName && <p class="centred note">{t.hostStarts({ name: session.hostName })}</p>
        )}
        <div class="buttons">
          {hosting && <Button onClick={() => session.send({ type: "end_game" })}>{t.toLobby}</Button>}
          {replay && (
            <LinkButton icon="play" href={paths.replay(replay)}>
              {t.replay}
            </LinkButton>
          )}
        </div>
      </Dock>
    </>
  );
}
