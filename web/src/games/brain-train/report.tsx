/** A finished game's words, their associations and who found them: for a teacher to go over or to keep. */
import { useState } from "preact/hooks";
import { BrainTrainLimits, type BrainTrainRouteView } from "../../generated/protocol";
import { language } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import { Button } from "../../ui/button";
import { csvOf } from "../../ui/csv";
import { Sheet } from "../../ui/sheet";
import { download } from "../../workshop/files";
import { range } from "../../workshop/lists";
import type { Player } from "../module";
import type { TrainScene } from "./scene";
import { nameOf, outcomeOf, wordsWritten } from "./situation";
import { Word } from "./word";

const ATTEMPTS = range(1, BrainTrainLimits.max_attempts);

function backersOf({ finder, finders }: BrainTrainRouteView, players: Player[]): string[] {
  return finders.filter((seat) => seat !== finder).map((seat) => nameOf(players, seat));
}

/** Null for a word that no one found. */
function foundBy(route: BrainTrainRouteView, players: Player[]): string | null {
  const t = texts("brain-train").report;
  if (route.finder === null) return null;
  const name = nameOf(players, route.finder);
  const count = backersOf(route, players).length;
  return count > 0 ? t.foundWith({ name, count }) : t.foundBy({ name });
}

/** Who found the word, where more than one could have, or else how the route ended. */
export function endingOf(route: BrainTrainRouteView, players: Player[]): string {
  return (route.outcome === "guessed" && players.length > 2 && foundBy(route, players)) || outcomeOf(route, players);
}

export function reportCsv({ view, players }: TrainScene): string {
  const t = texts("brain-train").report;
  const associations = ATTEMPTS.map((number) => t.association({ number }));
  const header = [t.number, t.word, t.driver, ...associations, t.idea, t.wrong, t.outcome, t.finder, t.backers];
  const rows = view.history.map((route, index) => [
    index + 1,
    route.secret ?? "",
    nameOf(players, route.driver),
    ...ATTEMPTS.map((number) => route.associations.find(({ attempt }) => attempt === number)?.word ?? ""),
    route.idea ?? "",
    route.answers.flatMap(({ word, right }) => (word && !right ? [word] : [])).join(", "),
    outcomeOf(route, players),
    route.finder === null ? "" : nameOf(players, route.finder),
    backersOf(route, players).join(", "),
  ]);
  return csvOf([header, ...rows], language.value);
}

function Row({ route, players }: { route: BrainTrainRouteView; players: Player[] }) {
  const said = wordsWritten(route);
  return (
    <tr>
      <th scope="row">
        <Word>{route.secret ?? ""}</Word>
      </th>
      <td>
        <Word>{said.join(", ")}</Word> <span class="note">{nameOf(players, route.driver)}</span>
      </td>
      <td>
        {route.finder === null ? "—" : nameOf(players, route.finder)}{" "}
        <span class="note">{backersOf(route, players).join(", ")}</span>
      </td>
    </tr>
  );
}

export function ReportButton({ scene }: { scene: TrainScene }) {
  const t = texts("brain-train").report;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon="book" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {open && (
        <Sheet title={t.title} onClose={() => setOpen(false)}>
          <Button icon="download" onClick={() => download(reportCsv(scene), t.fileName, "csv")}>
            {t.save}
          </Button>
          <table class="word-report">
            <thead>
              <tr>
                <th scope="col">{t.word}</th>
                <th scope="col">{t.associations}</th>
                <th scope="col">{t.finder}</th>
              </tr>
            </thead>
            <tbody>
              {scene.view.history.map((route) => (
                <Row key={route.number} route={route} players={scene.players} />
              ))}
            </tbody>
          </table>
        </Sheet>
      )}
    </>
  );
}
