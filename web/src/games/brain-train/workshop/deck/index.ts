import "../workshop.css";
import type { BrainTrainDeckDetails } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import { Refused } from "../../../../protocol/api";
import type { Craft } from "../../../../workshop/craft";
import { capitals } from "../../letters";
import { checkDeck, typedDeck, type DeckDoc } from "./document";
import { DeckEditor } from "./editor";
import { openDeck, saveDeck } from "./files";
import { Words } from "./preview";

const BUILT_IN = import.meta.glob<string>("../../../../../../content/brain-train/decks/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

const TOPICS = import.meta.glob<string>("../../../../../../content/brain-train/topics/*/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What a language calls itself, as a title. */
function ownName(code: string): string {
  const [initial, ...rest] = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return capitals(initial, code) + rest.join("");
}

function topicStarters() {
  const t = texts("brain-train-workshop").deck;
  return Object.entries(TOPICS).map(([path, file]) => {
    const [, language, topic] = /([^/]+)\/([^/]+)\.txt$/.exec(path)!;
    const name = /^# name = (.+)/m.exec(file)?.[1] ?? topic;
    return {
      title: t.topic({ name, language: ownName(language) }),
      printOptions: { language, topic },
      make: () => typedDeck(name, file),
    };
  });
}

function starters() {
  const t = texts("brain-train-workshop").deck;
  const copies = Object.entries(BUILT_IN).map(([path, file]) => {
    const code = /([^/]+)\.txt$/.exec(path)![1];
    return { title: t.builtIn({ language: ownName(code) }), make: () => typedDeck(t.myDeck, file) };
  });
  return [{ title: t.blank, make: () => typedDeck(t.myDeck, "") }, ...copies, ...topicStarters()];
}

async function write(doc: DeckDoc): Promise<string> {
  const { faults, details } = await checkDeck(doc);
  if (faults.length > 0 && details.words.length === 0) throw new Refused(faults[0]);
  return details.file;
}

const deck: Craft<DeckDoc, BrainTrainDeckDetails> = {
  extension: "txt",
  starters,
  open: openDeck,
  name: (doc) => doc.name,
  check: checkDeck,
  write,
  save: saveDeck,
  kitParts: ["task_cards"],
  Editor: DeckEditor,
  Preview: Words,
};

export default deck;
