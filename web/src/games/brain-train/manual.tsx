import { translate } from "../../i18n/language";
import { Icon } from "../../ui/icon";
import { Locomotive } from "../../ui/locomotive";
import { Gear } from "./art/gear";
import { Token } from "./art/tokens";
import { Board, type BoardContents } from "./board";
import { manualText } from "./text/manual";

function exampleBoard(): BoardContents {
  const { word, clues } = translate(manualText).example;
  return {
    attempt: clues.length,
    attempts: clues.length,
    cells: [...word].map((letter, index) =>
      clues.some(({ cell }) => cell === index) ? { letter, by: "association" } : null,
    ),
    associations: clues.map(({ cell, word }, index) => ({ attempt: index + 1, cell, word, waived: false })),
    answers: clues.map(({ miss }, index) => ({
      attempt: index + 1,
      seat: 0,
      word: miss ?? word,
      how: "typed",
      right: !miss,
      steal: false,
    })),
    idea: null,
    secret: null,
  };
}

export function Manual() {
  const { goal, example, chapters } = translate(manualText);
  return (
    <>
      <p>{goal}</p>
      <figure class="stack">
        <Board route={exampleBoard()} />
        <figcaption class="note">{example.caption}</figcaption>
      </figure>
      {chapters.map(({ title, points }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function CheatSheet() {
  const { cheats } = translate(manualText);
  const lines = [
    [<Icon name="person" />, cheats.drive],
    [<Icon name="help" />, cheats.guess],
    [<Gear broken />, cheats.gear],
    [<Token kind="idea" />, cheats.idea],
    [<Token kind="letter" />, cheats.letter],
    [<Locomotive />, cheats.train],
    [<Locomotive paint="blue" />, cheats.teams],
    [<Icon name="warning" />, cheats.foul],
  ];
  return (
    <>
      {lines.map(([picture, line], index) => (
        <p key={index} class="cheat">
          {picture}
          {line}
        </p>
      ))}
    </>
  );
}
