import type { GameTypes, Scene } from "../games/module";
import type { Tagged } from "../protocol/messages";
import { explain } from "../shell/explain";
import { ReactionButtons } from "../show/reaction-buttons";
import { Dock } from "../ui/dock";
import { useSession } from "./session";
import { isShared } from "./shared-device";

/** The game from this device's seats, or the public screen if it has none. */
export function PlayScreen({ scene }: { scene: Scene<GameTypes> }) {
  const session = useSession();
  const { game, connection, seats } = session;
  const { prompt } = session.state;
  if (seats.length === 0) {
    return (
      <>
        <game.Tv {...scene} />
        {!session.table.chat_off && (
          <Dock>
            <ReactionButtons />
          </Dock>
        )}
      </>
    );
  }

  const attempt = (seat: number, action: Tagged) => connection.send({ type: "act", seat, prompt, action });
  return (
    <game.Play
      {...scene}
      seats={seats}
      shared={isShared(session)}
      prompt={prompt}
      attempt={attempt}
      act={async (seat, action) => session.accepted(await attempt(seat, action))}
      explain={(refusal) => explain(refusal, game)}
    />
  );
}
