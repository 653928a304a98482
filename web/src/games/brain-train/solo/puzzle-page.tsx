import { useStore } from "../../../device/store";
import { texts } from "../../../i18n/texts";
import { Page } from "../../../shell/page";
import { LinkButton } from "../../../ui/button";
import { puzzleInEmoji } from "./emoji";
import { Awaiting, useSoloGame } from "./engine";
import { Guessing, settled } from "./guessing";
import { soloPaths } from "./links";
import { keepPuzzle, received, receivedPuzzle } from "./received";
import { ShareText } from "./share-text";
import type { Move } from "./tries";

/** A puzzle that a friend has sent. */
export function PuzzlePage({ code }: { code: string }) {
  const { puzzle: t, share } = texts("brain-train-solo");
  useStore(received);
  const request = { type: "play_puzzle" as const, code, moves: receivedPuzzle(code)?.moves ?? [] };
  const game = useSoloGame(request, (next, { marks }) =>
    keepPuzzle({ code, moves: settled(next.moves), mark: marks[0] }),
  );
  const play = (move: Move) => game.attempt({ ...request, moves: [...request.moves, move] });
  if (!game.shown) return <Awaiting refusal={game.refusal} />;

  const [mark] = game.shown.marks;
  const ending = mark && {
    below: <ShareText label={share.result} text={puzzleInEmoji(mark)} rows={2} />,
    step: <LinkButton href={soloPaths.sendBack(code)}>{t.sendBack}</LinkButton>,
  };
  return (
    <Page title={t.title}>
      <Guessing shown={game.shown} play={play} ending={ending} />
    </Page>
  );
}
