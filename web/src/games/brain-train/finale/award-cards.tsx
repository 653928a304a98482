import { lookUp, texts } from "../../../i18n/texts";
import { Avatar, paintAt } from "../../../ui/avatar";
import { Icon } from "../../../ui/icon";
import { capitals } from "../letters";
import type { FinishedScene } from "../scene";
import { nameOf } from "../situation";
import { awardsOf, favouriteOf, type Award } from "./awards";

export const earnedAwards = ({ view, players }: FinishedScene): Award[] => awardsOf(view.history, players.length);

/** The favourite clue, once someone has voted. */
export function votedAwards({ view, ballot }: FinishedScene): Award[] {
  const favourite = favouriteOf(view.history, ballot?.votes ?? []);
  return favourite ? [favourite] : [];
}

/** What an award was given for, in a few words. */
export function citation({ kind, said = "", secret = "", count = 0 }: Award, { setup }: FinishedScene): string {
  const { code } = setup.language;
  const values = { said: capitals(said, code), secret: capitals(secret, code), count };
  return texts("brain-train").finale.citations[kind](values);
}

function AwardCard({ award, order, scene }: { award: Award; order: number; scene: FinishedScene }) {
  const name = nameOf(scene.players, award.seat);
  return (
    <li class="card award-card" style={{ "--order": order }}>
      <h3>{texts("brain-train").finale.awards[award.kind]}</h3>
      <Avatar name={name} face={scene.players[award.seat]?.face} paint={paintAt(award.seat)} />
      <b>{name}</b>
      <p>{citation(award, scene)}</p>
    </li>
  );
}

interface AwardCardsProps {
  scene: FinishedScene;
  awards: Award[];
  /** Adds a card that holds the favourite's place. */
  callToVote?: boolean;
}

export function AwardCards({ scene, awards, callToVote }: AwardCardsProps) {
  const t = texts("brain-train").finale;
  if (awards.length === 0 && !callToVote) return null;
  return (
    <ul class="award-cards" aria-label={t.allAwards}>
      {awards.map((award, order) => (
        <AwardCard key={award.kind} award={award} order={award.kind === "favourite" ? 0 : order} scene={scene} />
      ))}
      {callToVote && (
        <li class="card award-card awaited" style={{ "--order": awards.length }}>
          <h3>{t.awards.favourite}</h3>
          <p>{t.voteOnPhones}</p>
        </li>
      )}
    </ul>
  );
}

export function Achievements({ scene: { view } }: { scene: FinishedScene }) {
  const earned = view.result?.achievements ?? [];
  if (earned.length === 0) return null;
  return (
    <ul class="row centred achievements-earned" aria-label={texts("brain-train").board.earned}>
      {earned.map((id) => (
        <li key={id} class="badge award">
          <Icon name="star" />
          {lookUp(texts("brain-train").box.achievements, id) ?? id}
        </li>
      ))}
    </ul>
  );
}
