import { translate } from "../../../i18n/language";
import { SpacePicture } from "../pictures";
import { sideOf } from "../seats";
import type { Setup, SpaceKind, View } from "../types";
import { text } from "./text";

/** Where the reader is in a game. */
interface Now {
  setup: Setup;
  view: View;
  seat: number;
  mayTurn: boolean;
}

function stepOfTurn({ view, mayTurn }: Now): string {
  if (view.phase === "turn") return mayTurn ? "card" : "roll";
  return view.phase === "discard" || view.chance_card ? "space" : view.phase;
}

function legOfJourney({ setup, view, seat }: Now): string {
  const { captive, pieces } = view.pawns[seat];
  if (captive) return "home";
  return pieces < sideOf(setup, seat).piece_art.length ? "pieces" : "centre";
}

function Steps({ steps, current }: { steps: Record<string, string>; current?: string }) {
  return (
    <ol class="tt-steps">
      {Object.entries(steps).map(([step, sentence]) => (
        <li key={step} aria-current={step === current ? "step" : undefined}>
          {step === current && <span class="badge">{translate(text).now}</span>} {sentence}
        </li>
      ))}
    </ol>
  );
}

export function CheatSheet() {
  return <MarkedCheatSheet now={undefined} />;
}

export function MarkedCheatSheet({ now }: { now: Now | undefined }) {
  const t = translate(text);
  return (
    <>
      <h3>{t.turnTitle}</h3>
      <Steps steps={t.turn} current={now && stepOfTurn(now)} />
      <h3>{t.journeyTitle}</h3>
      <Steps steps={t.journey} current={now && legOfJourney(now)} />
      <h3>{t.spacesTitle}</h3>
      {Object.entries(t.spaces).map(([kind, sentence]) => (
        <p key={kind} class="tt-illustrated">
          <SpacePicture setup={now?.setup} kind={kind as SpaceKind} />
          {sentence}
        </p>
      ))}
    </>
  );
}
