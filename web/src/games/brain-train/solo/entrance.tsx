import "./entrance.css";
import { useStore } from "../../../device/store";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { LinkButton } from "../../../ui/button";
import { LedgerLink } from "../../../ui/ledger-link";
import { midnightUtc, useToday } from "./dates";
import { soloPaths } from "./links";
import { MOST_POINTS, pointsOf, streakOn } from "./streak";
import { tries, tryKey, type Try } from "./tries";

function standing(own: Try | undefined): string {
  const t = texts("brain-train").entrance;
  if (!own) return t.waiting;
  return own.result ? t.done({ points: pointsOf(own.result), most: MOST_POINTS }) : t.begun;
}

/** The front page's way to the daily line, puzzles and the practice route. */
export function Entrance() {
  const t = texts("brain-train").entrance;
  const today = useToday();
  const all = useStore(tries);
  const days = streakOn(today, all);
  const leaf = (
    <span class="calendar-leaf" aria-hidden="true">
      {midnightUtc(today).getUTCDate()}
    </span>
  );
  return (
    <section class="card stack solo-entrance" aria-label={t.daily}>
      <LedgerLink href={soloPaths.today} lead={leaf}>
        <b>{t.daily}</b> {standing(all[tryKey(language.value, today)])}{" "}
        {days > 0 && <span class="badge award">{t.streak({ days })}</span>}
      </LedgerLink>
      <div class="buttons">
        <LinkButton href={soloPaths.send}>{t.send}</LinkButton>
        <LinkButton href={soloPaths.practice}>{t.practice}</LinkButton>
      </div>
    </section>
  );
}
