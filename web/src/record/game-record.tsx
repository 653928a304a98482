import type { GameModule } from "../games/module";
import { texts } from "../i18n/texts";
import { Icon } from "../ui/icon";
import type { RecordedGame } from "./record";

function Achievements({ of, played }: { of: NonNullable<GameModule["achievements"]>; played: RecordedGame[] }) {
  const t = texts("shell").record;
  const earnedIn = (games: RecordedGame[]) =>
    new Set(games.flatMap(({ summary, seats = null }) => of.earned(summary, seats)));
  const earned = earnedIn(played);
  const withPeople = earnedIn(played.filter(({ withBots }) => !withBots));
  const all = of.all();
  return (
    <>
      <h3>{t.achievements({ earned: all.filter(({ id }) => earned.has(id)).length, all: all.length })}</h3>
      <ul class="medals">
        {all.map(({ id, title }) => (
          <li key={id} class={earned.has(id) ? "earned" : undefined}>
            <span class="medal">
              {earned.has(id) ? <Icon name="star" label={t.earned} /> : <Icon name="lock" label={t.notEarned} />}
            </span>
            <span class="grow">
              {title} {earned.has(id) && !withPeople.has(id) && <span class="badge">{t.withBots}</span>}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** One game's figures and achievements. */
export function GameRecord({ game, played }: { game: GameModule; played: RecordedGame[] }) {
  const t = texts("shell").record;
  const { name } = game.text();
  const figures = [
    { label: t.played, value: String(played.length) },
    { label: t.wins, value: String(played.filter(({ won }) => won).length) },
    ...(played.length > 0
      ? (game.statistics?.(played.map(({ summary, seats = null }) => ({ summary, seats }))) ?? [])
      : []),
  ];
  return (
    <section class="card stack" aria-label={name}>
      <h2>{name}</h2>
      <dl class="figures">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt class="note">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {game.achievements && <Achievements of={game.achievements} played={played} />}
    </section>
  );
}
