import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../../device/store";
import { BrainTrainDaily, type BrainTrainSoloView } from "../../../generated/protocol";
import { language } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { Farewell, Loading, Page } from "../../../shell/page";
import { redirect } from "../../../shell/route";
import { DailyResult } from "./daily-result";
import { isDate, localDate, midnightUtc } from "./dates";
import { Awaiting, useSoloGame, type GameRequest } from "./engine";
import { Guessing, settled } from "./guessing";
import { soloPaths } from "./links";
import { mergeTries, tries, tryKey, type LineResult, type Move } from "./tries";

type PlayDaily = Extract<GameRequest, { type: "play_daily" }>;

function resultOf({ view: { result }, marks }: BrainTrainSoloView): LineResult | null {
  return result && { marks, arrived: result.winner !== null, endedAt: Date.now() };
}

function DailyLine({ date, openedOn }: { date: string; openedOn: string }) {
  const t = texts("brain-train-solo").daily;
  const key = tryKey(language.value, date);
  const { moves, onTheDay, result } = useStore(tries)[key] ?? { moves: [], onTheDay: date === openedOn, result: null };
  const request: PlayDaily = { type: "play_daily", language: language.value, date, moves };
  const game = useSoloGame(request, (next, shown) => {
    const own = { moves: settled(next.moves), onTheDay, result: resultOf(shown) };
    tries.set(mergeTries(tries.value, { [key]: own }));
  });
  const play = (move: Move) => game.attempt({ ...request, moves: [...moves, move] });
  useEffect(() => window.scrollTo(0, 0), [result === null]);

  if (!result && !game.shown) return <Awaiting refusal={game.refusal} />;
  const day = midnightUtc(date).toLocaleDateString(language.value, { day: "numeric", month: "short", timeZone: "UTC" });
  const archive = (
    <a class="daily-date" href={soloPaths.archive} aria-label={`${day}. ${t.archive}`}>
      {day}
    </a>
  );
  return (
    <Page title={texts("brain-train").entrance.daily} tools={archive}>
      {result ? (
        <DailyResult date={date} result={result} onTheDay={onTheDay} shown={game.shown} />
      ) : (
        <Guessing shown={game.shown!} play={play} />
      )}
    </Page>
  );
}

/** The date goes into the address, so that neither midnight nor a reload takes away a line that has been begun. */
export function TodayPage() {
  useEffect(() => redirect(soloPaths.daily(localDate())), []);
  return <Loading />;
}

export function DailyPage({ date }: { date: string }) {
  const t = texts("brain-train-solo").daily;
  const [openedOn] = useState(() => localDate());
  const inArchive = isDate(date) && BrainTrainDaily.first_date <= date && date < openedOn;
  const isOpen = date === openedOn || inArchive || tryKey(language.value, date) in tries.value;
  if (!isOpen) return <Farewell title={t.notYet}>{t.aboutNotYet}</Farewell>;
  return <DailyLine key={language.value} date={date} openedOn={openedOn} />;
}
