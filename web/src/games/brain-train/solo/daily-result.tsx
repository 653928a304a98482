import type { BrainTrainSoloView } from "../../../generated/protocol";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { LinkButton } from "../../../ui/button";
import { Railway } from "../railway";
import { Leg } from "../summary";
import { useToday } from "./dates";
import { lineInEmoji } from "./emoji";
import { Figures } from "./figures";
import { soloPaths } from "./links";
import { ShareText } from "./share-text";
import { MOST_POINTS, pointsOf } from "./streak";
import { tries, tryKey, type LineResult } from "./tries";
import { soloScene } from "./turn";

interface Props {
  date: string;
  result: LineResult;
  onTheDay: boolean;
  /** The result stands without it, so it shows even when the engine cannot be reached. */
  shown?: BrainTrainSoloView;
}

export function DailyResult({ date, result, onTheDay, shown }: Props) {
  const { daily: t, share } = texts("brain-train-solo");
  const today = useToday();
  const scene = shown?.view.result ? soloScene(shown) : null;
  const points = pointsOf(result);
  const text = lineInEmoji(date, result);
  const todayIsDone = Boolean(tries.value[tryKey(language.value, today)]?.result);
  return (
    <>
      {scene && <Railway {...scene} />}
      <div class="column journal">
        <div class="centred journal-head">
          <h2>{result.arrived ? t.arrived : t.crashed}</h2>
          <p class="daily-score">{t.score({ points, most: MOST_POINTS })}</p>
          {!onTheDay && <p class="note">{t.late}</p>}
        </div>
        <ShareText label={share.result} text={text} rows={text.split("\n").length} />
        <Figures today={today} latest={points} />
        {todayIsDone && <p class="centred note">{t.tomorrow}</p>}
        <div class="buttons">
          {!todayIsDone && <LinkButton href={soloPaths.today}>{t.today}</LinkButton>}
          <LinkButton href={soloPaths.archive}>{t.archive}</LinkButton>
          <LinkButton href={soloPaths.send}>{texts("brain-train").entrance.send}</LinkButton>
        </div>
        {scene && (
          <ol class="legs" aria-label={texts("brain-train").board.journey}>
            {scene.view.history.map((route) => (
              <Leg key={route.number} route={route} players={scene.players} racing={false} />
            ))}
          </ol>
        )}
      </div>
    </>
  );
}
