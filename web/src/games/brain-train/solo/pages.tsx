import "./solo.css";
import { ArchivePage } from "./archive-page";
import { DailyPage, TodayPage } from "./daily-page";
import { PracticePage } from "./practice-page";
import { PuzzlePage } from "./puzzle-page";
import { SendPage } from "./send-page";

/** The pages behind `soloPaths`. */
export function SoloPages({ route: [page, subject] }: { route: string[] }) {
  if (page === "archive") return <ArchivePage />;
  if (page === "send") return <SendPage answering={subject} />;
  if (page === "puzzle") return <PuzzlePage code={subject ?? ""} />;
  if (page === "practice") return <PracticePage />;
  return page === "daily" && subject ? <DailyPage date={subject} /> : <TodayPage />;
}
