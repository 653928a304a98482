import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameModule } from "../games/module";
import type { KitPart } from "../generated/protocol";
import { language } from "../i18n/language";
import { languageName, LANGUAGES } from "../i18n/locales";
import { texts } from "../i18n/texts";
import { api } from "../protocol/api";
import type { Refusal } from "../protocol/messages";
import { explainFault } from "../shell/explain";
import { useGames } from "../shell/games";
import { useLoaded, type Loaded } from "../shell/use-loaded";
import { Segments, Select, Toggle } from "../ui/fields";
import { isolate } from "../ui/isolate";
import { Sheet } from "../ui/sheet";
import { kindName, loadCraft, nameOf } from "./crafts";
import { creations, type Creation } from "./creations";
import { choicesOf } from "./lists";
import { PrintButton } from "./print-button";
import { publish } from "./sharing";

const PAPERS = { a4: "A4", letter: "Letter" };
type Paper = keyof typeof PAPERS;

interface PrintProps {
  game: string;
  /** For the file. The game's id by default. */
  name?: string;
  /** Drafts, or the codes of creations, to print in place of the built-in content. */
  content: (Creation | string)[];
  options?: object;
  /** The parts that are chosen at first. All are by default. */
  firstParts?: string[];
  onClose(): void;
  children?: ComponentChildren;
}

/** The codes with commas between. Each draft is published once, and again only if it changes. */
function useCodes(content: PrintProps["content"]): Loaded<string> {
  const key = content.map((one) => (typeof one === "string" ? one : `${one.id} ${one.revision}`)).join();
  return useLoaded(key, async () => {
    const codes = await Promise.all(content.map(async (one) => (typeof one === "string" ? one : publish(one))));
    return codes.join();
  });
}

function PageCount({ pages, refusal }: { pages?: number; refusal?: Refusal }) {
  const t = texts("workshop");
  let sentence = t.counting;
  if (refusal) sentence = explainFault(refusal);
  else if (pages === 0) sentence = t.noParts;
  else if (pages) sentence = t.pagesInAll({ pages, sheets: pages / 2 });
  return (
    <p class={refusal ? "problem" : "centred"} role="status">
      <b>{sentence}</b>
    </p>
  );
}

export function PrintSheet({ game, name, content, options, firstParts, onClose, children }: PrintProps) {
  const t = texts("workshop");
  const [lang, setLang] = useState(language.value);
  const [paper, setPaper] = useState<Paper>(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [saveInk, setSaveInk] = useState(false);
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const partNames =
    useGames()
      .find(({ id }) => id === game)
      ?.game.kitParts?.() ?? {};

  const codes = useCodes(content);
  const kit = { lang, paper, content: codes.value, options: JSON.stringify(options) };
  const { value: contents, refusal } = useLoaded(JSON.stringify(kit), async () =>
    codes.value === undefined ? undefined : api.kitContents(game, kit),
  );
  // The parts stay in their place while they are counted anew.
  const listed = useRef<KitPart[]>([]);
  if (contents) listed.current = contents.parts;

  const isChosen = (part: KitPart) => switched[part.name] ?? firstParts?.includes(part.name) ?? true;
  const chosen = contents?.parts.filter(isChosen);
  const parts = chosen?.map((part) => part.name).join();
  return (
    <Sheet title={t.printKit} onClose={onClose}>
      {children}
      <Segments label={t.printLanguage} value={lang} choices={choicesOf(LANGUAGES, languageName)} onChange={setLang} />
      <Segments
        label={t.paper}
        value={paper}
        choices={choicesOf(Object.keys(PAPERS) as Paper[], (value) => PAPERS[value])}
        onChange={setPaper}
      />
      <Toggle label={t.saveInk} note={t.aboutInk} checked={saveInk} onChange={setSaveInk} />
      <div class="stack" role="group" aria-label={t.parts}>
        <h3>{t.parts}</h3>
        {listed.current.map((part) => (
          <Toggle
            key={part.name}
            label={partNames[part.name] ?? part.name}
            note={t.pages({ pages: part.pages })}
            checked={isChosen(part)}
            onChange={(on) => setSwitched({ ...switched, [part.name]: on })}
          />
        ))}
      </div>
      {contents?.left_out && <p class="tip">{t.leftOut({ characters: isolate([...contents.left_out].join(" ")) })}</p>}
      <PageCount pages={chosen?.reduce((sum, { pages }) => sum + pages, 0)} refusal={codes.refusal ?? refusal} />
      <PrintButton
        game={game}
        query={parts ? { parts, ink: saveInk ? "save" : "", ...kit } : null}
        fileName={`${name ?? game} ${lang} ${paper}`}
      />
      <p class="note">{t.aboutPrinting}</p>
    </Sheet>
  );
}

/** What to print for one kind of content. With neither field it is the usual one. */
interface Source {
  label: string;
  creation?: Creation;
  options?: object;
}

function SourceChoice(props: { game: string; kind: string; label: string; onChoose(source: Source): void }) {
  const { kind, label, onChoose } = props;
  const { value: builtIn = [] } = useLoaded(kind, async () => (await loadCraft(props)).starters());
  const [chosen, setChosen] = useState(0);
  // Publishing one reorders the creations, so the list is taken once.
  const [mine] = useState(() => creations.value.filter((creation) => creation.kind === kind));
  const sources: Source[] = [
    { label: texts("workshop").usualContent },
    ...mine.map((creation) => ({ label: nameOf(creation), creation })),
    ...builtIn.flatMap(({ title, printOptions: options }) => (options ? [{ label: title, options }] : [])),
  ];

  function choose(index: number) {
    setChosen(index);
    onChoose(sources[index]);
  }

  if (sources.length === 1) return null;
  return (
    <Select
      label={label}
      value={chosen}
      choices={sources.map(({ label }, value) => ({ label, value }))}
      onChange={choose}
    />
  );
}

/** Prints a game with any mix of built-in content and this device's creations. */
export function PrintKitSheet({ id, game, onClose }: { id: string; game: GameModule; onClose(): void }) {
  const [byKind, setByKind] = useState<Record<string, Source>>({});
  const sources = Object.values(byKind);
  return (
    <PrintSheet
      game={id}
      content={sources.flatMap(({ creation }) => creation ?? [])}
      options={Object.assign({}, ...sources.map(({ options }) => options))}
      onClose={onClose}
    >
      {game.crafts.map(({ kind }) => (
        <SourceChoice
          key={kind}
          game={id}
          kind={kind}
          label={kindName(game, kind)}
          onChoose={(source) => setByKind({ ...byKind, [kind]: source })}
        />
      ))}
    </PrintSheet>
  );
}
