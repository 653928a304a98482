/** Which words a table plays with. */
import type { BrainTrainOptions, BrainTrainPreview, BrainTrainTopicInfo } from "../../generated/protocol";
import { texts } from "../../i18n/texts";
import { Select, Toggle } from "../../ui/fields";
import type { OptionsProps } from "../module";
import { withoutBots } from "./languages";
import type { BrainTrain } from "./scene";
import { DECK } from "./workshop/kinds";

type Props = OptionsProps<BrainTrain>;

function topicsOf(options: BrainTrainOptions, preview: BrainTrainPreview | null): BrainTrainTopicInfo[] {
  return preview?.languages.find(({ code }) => code === options.language)?.topics ?? [];
}

function chosenTopic(options: BrainTrainOptions, preview: BrainTrainPreview | null): BrainTrainTopicInfo | undefined {
  return topicsOf(options, preview).find(({ id }) => id === options.topic);
}

export function lobbyNotes(options: BrainTrainOptions, preview: BrainTrainPreview | null, custom: string[]): string[] {
  const t = texts("brain-train").words;
  const topic = custom.includes(DECK) ? undefined : chosenTopic(options, preview);
  const notes: string[] = [];
  if (topic) notes.push(t.topicNote(topic));
  if (preview?.house_rule) notes.push(t.houseRule(preview.house_rule));
  return notes;
}

function BuiltInWords({ options, preview, change }: Props) {
  const { words: t, options: words } = texts("brain-train");
  const topics = topicsOf(options, preview).map(({ id, name, words: count }) => ({
    value: id,
    label: t.topicOf({ name, count }),
  }));
  const topic = chosenTopic(options, preview);
  return (
    <>
      {topics.length > 0 && (
        <Select
          label={t.topic}
          value={topic?.id ?? ""}
          choices={[{ value: "", label: t.allWords }, ...topics]}
          onChange={(id) => change({ topic: id || null })}
        />
      )}
      {!topic && (
        <Toggle label={words.children} checked={options.children} onChange={(children) => change({ children })} />
      )}
    </>
  );
}

export function WordOptions(props: Props) {
  const t = texts("brain-train").words;
  const { options, preview, custom, change } = props;
  const own = custom.includes(DECK);
  return (
    <>
      {!own && <BuiltInWords {...props} />}
      {preview?.house_rule && <p class="tip">{t.houseRule(preview.house_rule)}</p>}
      {own && !withoutBots(options, preview) && (
        <Toggle
          label={t.botsKnowDeck}
          note={t.aboutBotsKnowDeck}
          checked={options.bots_know_deck}
          onChange={(known) => change({ bots_know_deck: known })}
        />
      )}
    </>
  );
}
