import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameModule } from "../games/module";
import { language, LANGUAGE_NAMES, LANGUAGES, translate } from "../i18n/language";
import { api } from "../protocol/api";
import { useLoaded } from "../shell/use-loaded";
import { Button } from "../ui/button";
import { Segments, Select, Toggle } from "../ui/fields";
import { tell } from "../ui/messages";
import { Sheet } from "../ui/sheet";
import { attempt, kindName, loadCraft, nameOf } from "./crafts";
import { creations, findCreation } from "./creations";
import { download } from "./files";
import { choicesOf } from "./lists";
import { publish } from "./sharing";
import { text } from "./text";

const PAPERS = { a4: "A4", letter: "Letter" };
type Paper = keyof typeof PAPERS;

interface PrintProps {
  game: string;
  /** Resolves to the codes of the creations to print in place of the built-in content. */
  content(): Promise<string[]>;
  onClose(): void;
  children?: ComponentChildren;
}

export function PrintSheet({ game, content, onClose, children }: PrintProps) {
  const t = translate(text);
  const [lang, setLang] = useState(language.value);
  const [paper, setPaper] = useState<Paper>(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [saveInk, setSaveInk] = useState(false);
  const [printing, setPrinting] = useState(false);

  async function print() {
    setPrinting(true);
    await attempt(async () => {
      const query = { lang, paper, ink: saveInk ? "save" : "", content: (await content()).join() };
      download(await api.print(game, query), `${game} ${lang} ${paper}`, "pdf");
      tell(t.printed);
    });
    setPrinting(false);
  }

  return (
    <Sheet title={t.printKit} onClose={onClose}>
      {children}
      <Segments
        label={t.printLanguage}
        value={lang}
        choices={choicesOf(LANGUAGES, (value) => LANGUAGE_NAMES[value])}
        onChange={setLang}
      />
      <Segments
        label={t.paper}
        value={paper}
        choices={choicesOf(Object.keys(PAPERS) as Paper[], (value) => PAPERS[value])}
        onChange={setPaper}
      />
      <Toggle label={t.saveInk} note={t.aboutInk} checked={saveInk} onChange={setSaveInk} />
      <Button kind="primary" icon="download" onClick={print}>
        {printing ? t.printing : t.downloadPdf}
      </Button>
      <p class="note">{t.aboutPrinting}</p>
    </Sheet>
  );
}

/** The value is a creation's id, a built-in's `printId`, or empty for the usual kit. */
function ContentChoice(props: {
  game: string;
  kind: string;
  label: string;
  value: string;
  onChange(value: string): void;
}) {
  const t = translate(text);
  const { value: craft } = useLoaded(props.kind, () => loadCraft(props));
  const builtIn = (craft?.starters() ?? []).flatMap(({ printId, title }) =>
    printId ? [{ value: printId, label: title }] : [],
  );
  const mine = creations.value
    .filter(({ kind }) => kind === props.kind)
    .map((creation) => ({ value: creation.id, label: nameOf(creation) }));
  if (builtIn.length + mine.length === 0) return null;
  return <Select {...props} choices={[{ value: "", label: t.usualContent }, ...builtIn, ...mine]} />;
}

/** Prints a game with any mix of built-in content and this device's creations. */
export function PrintKitSheet({ id, game, onClose }: { id: string; game: GameModule; onClose(): void }) {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  function codeOf(choice: string) {
    const creation = findCreation(choice);
    return creation ? publish(creation) : choice;
  }
  return (
    <PrintSheet
      game={id}
      content={() => Promise.all(Object.values(chosen).filter(Boolean).map(codeOf))}
      onClose={onClose}
    >
      {game.crafts.map(({ kind }) => (
        <ContentChoice
          key={kind}
          game={id}
          kind={kind}
          label={kindName(game, kind)}
          value={chosen[kind] ?? ""}
          onChange={(choice) => setChosen({ ...chosen, [kind]: choice })}
        />
      ))}
    </PrintSheet>
  );
}
