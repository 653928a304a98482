import type { BrainTrainProposal, BrainTrainRouteView } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";
import type { TrainScene } from "./scene";
import type { Turn } from "./steps/turn";
import { Word } from "./word";

const MOST_RANKED = 6;

/** The most backed first. Of two with as many backers, the earlier stays ahead, even where sorting is not stable. */
function inRank(proposals: BrainTrainProposal[]): BrainTrainProposal[] {
  const earlier = (a: BrainTrainProposal, b: BrainTrainProposal) => proposals.indexOf(a) - proposals.indexOf(b);
  return [...proposals].sort((a, b) => b.backers.length - a.backers.length || earlier(a, b));
}

/** A class's leading proposals, each with a bar for its share of the guessers. */
export function Ranking({ scene: { view, players } }: { scene: TrainScene }) {
  const t = texts("brain-train");
  const ranked = inRank(view.route?.proposals ?? []);
  const guessers = Math.max(
    1,
    players.filter(({ connected }, seat) => connected && seat !== view.route?.driver).length,
  );
  return (
    <div class="ranking">
      <ol aria-label={t.board.proposals}>
        {ranked.slice(0, MOST_RANKED).map(({ word, backers }) => (
          <li key={word}>
            <i style={{ width: `${(100 * backers.length) / guessers}%` }} />
            <Word>{word}</Word> <span class="backers">{backers.length}</span>
          </li>
        ))}
      </ol>
      {ranked.length > MOST_RANKED && (
        <p class="note">{t.class.moreProposals({ count: ranked.length - MOST_RANKED })}</p>
      )}
    </div>
  );
}

interface Props {
  route: BrainTrainRouteView | null;
  /** Without a turn, the list is only to be read. */
  turn?: Turn;
  /** Otherwise they stay in the order in which they came, which suits a short list of buttons. */
  ranked?: boolean;
  onAnswer?(word: string): unknown;
}

export function Proposals({ route, turn, ranked, onAnswer }: Props) {
  const t = texts("brain-train").steps;
  const board = texts("brain-train").board;
  if (!route?.proposals.length || route.outcome !== "open") return null;
  return (
    <ul class="proposals" aria-label={board.proposals}>
      {(ranked ? inRank(route.proposals) : route.proposals).map(({ word, backers }) => {
        const face = (
          <>
            <Word>{word}</Word> <span class="backers">{backers.length}</span>
          </>
        );
        return (
          <li key={word}>
            {turn?.can("back") ? (
              <Button
                small
                label={t.back({ word, backers: board.backers({ count: backers.length }) })}
                meaning={`back ${word}`}
                pressed={backers.includes(turn.seat)}
                onClick={() => turn.act({ type: "back", word })}
              >
                {face}
              </Button>
            ) : (
              <span class="proposal">{face}</span>
            )}
            {onAnswer && turn?.own.sendable.includes(word) && (
              <Button small kind="good" icon="send" label={t.sendProposal({ word })} onClick={() => onAnswer(word)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
