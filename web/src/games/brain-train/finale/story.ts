import { texts } from "../../../i18n/texts";
import type { Story } from "../../module";
import { capitals } from "../letters";
import type { FinishedScene } from "../scene";
import { nameOf, outcomeOf, situation } from "../situation";
import { citation, earnedAwards, votedAwards } from "./award-cards";

export function story(scene: FinishedScene): Story {
  const t = texts("brain-train");
  const { view, players, setup } = scene;
  const awards = [...earnedAwards(scene), ...votedAwards(scene)].map((award) => ({
    label: `${t.finale.awards[award.kind]}: ${nameOf(players, award.seat)}`,
    text: citation(award, scene),
  }));
  const words = view.history.map((route) => {
    const said = route.associations.map(({ word }) => word).join(", ");
    const line = [capitals(route.secret ?? "", setup.language.code), said].filter(Boolean).join(" — ");
    return route.outcome === "guessed" ? line : `${line} · ${outcomeOf(route, players)}`;
  });
  return { headline: situation(scene), lines: [...awards, { label: t.board.journey, text: words.join("\n") }] };
}
