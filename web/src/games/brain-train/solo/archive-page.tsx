import { useState } from "preact/hooks";
import { useStore } from "../../../device/store";
import { BrainTrainDaily } from "../../../generated/protocol";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { Page } from "../../../shell/page";
import { Button } from "../../../ui/button";
import { addDays, midnightUtc, useToday } from "./dates";
import { Figures } from "./figures";
import { soloPaths } from "./links";
import { MOST_POINTS, pointsOf } from "./streak";
import { tries, tryKey, type Try } from "./tries";

const LONGEST_MONTH = 31;

const monthOf = (date: string) => date.slice(0, 7);

function worded(date: string, parts: Intl.DateTimeFormatOptions): string {
  return midnightUtc(date).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}

function Day({ date, own }: { date: string; own?: Try }) {
  const t = texts("brain-train-solo").daily;
  const points = own?.result ? pointsOf(own.result) : null;
  const unfinished = own ? t.begun : t.unplayed;
  const standing = points === null ? unfinished : t.score({ points, most: MOST_POINTS });
  return (
    <li>
      <a
        class={points === null ? "archive-day" : "archive-day played"}
        href={soloPaths.daily(date)}
        aria-label={`${worded(date, { day: "numeric", month: "long" })}: ${standing}`}
      >
        <small>{worded(date, { weekday: "short" })}</small>
        <b>{midnightUtc(date).getUTCDate()}</b>
        <small>{points === null ? own && "…" : `${points}/${MOST_POINTS}`}</small>
      </a>
    </li>
  );
}

/** Every line from the first to today's, a month at a time. */
export function ArchivePage() {
  const t = texts("brain-train-solo").daily;
  const today = useToday();
  const all = useStore(tries);
  const [month, setMonth] = useState(monthOf(today));
  const first = `${month}-01`;
  const dates = Array.from({ length: LONGEST_MONTH }, (_, day) => addDays(first, day)).filter(
    (date) => monthOf(date) === month && BrainTrainDaily.first_date <= date && date <= today,
  );
  const turn = (days: number) => setMonth(monthOf(addDays(first, days)));
  return (
    <Page title={t.archive}>
      <div class="column">
        <div class="entry archive-month">
          <Button
            icon="back"
            label={t.earlier}
            disabled={first <= BrainTrainDaily.first_date}
            onClick={() => turn(-1)}
          />
          <h2 class="grow centred" aria-live="polite">
            {worded(first, { month: "long", year: "numeric" })}
          </h2>
          <Button icon="next" label={t.later} disabled={month >= monthOf(today)} onClick={() => turn(LONGEST_MONTH)} />
        </div>
        <ol class="archive-days">
          {dates.map((date) => (
            <Day key={date} date={date} own={all[tryKey(language.value, date)]} />
          ))}
        </ol>
        <Figures today={today} />
      </div>
    </Page>
  );
}
