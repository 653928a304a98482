import { useStore } from "../../../device/store";
import { BrainTrainDaily } from "../../../generated/protocol";
import { texts } from "../../../i18n/texts";
import { longestStreak, MOST_POINTS, pointsOf, streakOn } from "./streak";
import { tries } from "./tries";

const BAND = BrainTrainDaily.most_points;

/** Ranges of points, the best first. The lowest takes in 0 as well. */
const BANDS = Array.from({ length: MOST_POINTS / BAND }, (_, index) => {
  const most = MOST_POINTS - index * BAND;
  return { least: most === BAND ? 0 : most - BAND + 1, most };
});

/** The streak, and the spread of scores with the band of `latest` picked out. */
export function Figures({ today, latest }: { today: string; latest?: number }) {
  const t = texts("brain-train-solo").daily;
  const all = useStore(tries);
  const scores = Object.values(all).flatMap(({ result }) => (result ? [pointsOf(result)] : []));
  const bands = BANDS.map(({ least, most }) => {
    const holds = (points = -1) => least <= points && points <= most;
    return { range: `${least}–${most}`, lines: scores.filter(holds).length, current: holds(latest) };
  });
  const fullest = Math.max(1, ...bands.map(({ lines }) => lines));
  const figures = [
    [t.played, scores.length],
    [t.streak, streakOn(today, all)],
    [t.longest, longestStreak(all)],
  ];
  return (
    <section class="card stack" aria-label={t.figures}>
      <dl class="daily-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt class="note">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol class="spread" aria-label={t.spread}>
        {bands.map(({ range, lines, current }) => (
          <li key={range} class={current ? "current" : undefined}>
            <span>{range}</span>
            <b role="img" aria-label={t.lines({ lines })} style={{ width: `${10 + (70 * lines) / fullest}%` }}>
              {lines}
            </b>
          </li>
        ))}
      </ol>
      <p class="note">{t.scoring}</p>
    </section>
  );
}
