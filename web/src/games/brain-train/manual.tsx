import type { ComponentChildren } from "preact";
import { BrainTrainLimits } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Icon } from "../../ui/icon";
import { Locomotive } from "../../ui/locomotive";
import type { HelpProps } from "../module";
import { Gear } from "./art/gear";
import { Token } from "./art/tokens";
import { Board, type BoardContents } from "./board";
import { chaptersFor } from "./chapters";
import { withoutBots } from "./languages";
import { wordRule } from "./rule-wording";
import type { BrainTrain } from "./scene";
import { RULEBOOK_LENGTHS } from "./sizes";

/** A miss after the first association, and the secret after the second. */
function exampleBoard(): BoardContents {
  const { secret, firstAssociation, miss, secondAssociation } = texts("brain-train").manual.example;
  const letters = [...secret];
  const associations = [firstAssociation, secondAssociation].map((word, index) => ({
    attempt: index + 1,
    cell: letters.findIndex((letter) => word.startsWith(letter)),
    word,
    waived: false,
  }));
  return {
    attempt: associations.length,
    attempts: associations.length,
    cells: letters.map((letter, index) =>
      associations.some(({ cell }) => cell === index) ? { letter, by: "association" } : null,
    ),
    associations,
    answers: [miss, secret].map((word, index) => ({
      attempt: index + 1,
      seat: 0,
      word,
      how: "typed",
      right: word === secret,
      steal: false,
    })),
    idea: null,
    secret: null,
  };
}

function houseRuleIn({ inPlay }: HelpProps<BrainTrain>) {
  return (inPlay?.scene?.setup ?? inPlay?.preview)?.house_rule;
}

export function Manual({ inPlay }: HelpProps<BrainTrain>) {
  const { goal, example } = texts("brain-train").manual;
  const houseRule = houseRuleIn({ inPlay });
  return (
    <>
      <p>{goal}</p>
      {houseRule && <p>{texts("brain-train").words.houseRule(houseRule)}</p>}
      <figure class="stack">
        <Board route={exampleBoard()} />
        <figcaption class="note">{example.caption}</figcaption>
      </figure>
      {chaptersFor(inPlay?.options).map(({ title, points }) => (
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

/** Away from a table it covers both modes. At one, it tells only what holds there, from the present station on. */
export function CheatSheet({ inPlay }: HelpProps<BrainTrain>) {
  const { cheats, atThisTable: here } = texts("brain-train").manual;
  const options = inPlay?.options;
  const route = inPlay?.scene?.view.result ? null : inPlay?.scene?.view.route;
  const rule = route && inPlay?.scene?.setup.path.stations[route.station];
  const lengths = houseRuleIn({ inPlay }) ?? RULEBOOK_LENGTHS;
  const racing = options?.mode === "competitive";
  const lines: [ComponentChildren, string | false | null | undefined][] = [
    [<Icon name="flag" />, rule && here.station({ number: route.station + 1, rule: wordRule(rule) })],
    [<Icon name="person" />, cheats.drive],
    [<Icon name="help" />, cheats.guess({ ...lengths, attempts: route?.attempts ?? BrainTrainLimits.max_attempts })],
    [<Icon name="sound" />, !racing && options?.spoken && here.spoken],
    [<Icon name="clock" />, (racing || options?.hourglass) && here.hourglass({ seconds: options.hourglass_seconds })],
    [<Gear broken />, !racing && cheats.gear],
    [<Token kind="idea" />, cheats.idea],
    [<Token kind="letter" />, cheats.letter],
    [<Locomotive />, racing ? cheats.race : cheats.train],
    [<Locomotive paint="blue" />, options?.mode !== "cooperative" && cheats.teams],
    [<Icon name="warning" />, cheats.foul],
    [<Icon name="eye" />, options && here.referee[options.referee]],
    [<Icon name="book" />, inPlay && withoutBots(inPlay.options, inPlay.preview)],
  ];
  return (
    <>
      {lines.map(
        ([picture, line]) =>
          line && (
            <p key={line} class="cheat">
              {picture}
              {line}
            </p>
          ),
      )}
    </>
  );
}
