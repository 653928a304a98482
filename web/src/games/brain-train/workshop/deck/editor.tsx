import { useId, useRef } from "preact/hooks";
import type { BrainTrainDeckDetails } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import type { Refusal } from "../../../../protocol/messages";
import { Button } from "../../../../ui/button";
import { Select } from "../../../../ui/fields";
import { FileButton } from "../../../../ui/file-button";
import type { EditorProps } from "../../../../workshop/craft";
import { isolate } from "../../../../ui/isolate";
import { attempt } from "../../../../workshop/crafts";
import { Faults } from "../../../../workshop/faults";
import { TextField } from "../../../../workshop/fields";
import { choicesOf } from "../../../../workshop/lists";
import { lexiconNote } from "../../languages";
import { contentsOf, languageOf, PARTS_FOUND, readUpload, type DeckDoc } from "./document";
import { requireList, withWordsToMend } from "./files";
import { HouseRuleOffer, HouseRuleSwitch } from "./house-rule";
import { Remarks, Words } from "./preview";
import { Sources } from "./sources";

type Props = EditorProps<DeckDoc, BrainTrainDeckDetails>;

function ColumnQuestion({ question, onAnswer }: { question: Refusal; onAnswer(column: number): void }) {
  const t = texts("brain-train-workshop").deck;
  const samples = String(question.values!.samples).split("\n");
  return (
    <div class="stack" role="group" aria-label={t.whichColumn}>
      <h2>{t.whichColumn}</h2>
      {String(question.values!.columns)
        .split(",")
        .map(Number)
        .map((column, index) => (
          <Button key={column} onClick={() => onAnswer(column)}>
            {t.column({ column })}: {samples[index]}…
          </Button>
        ))}
      <Button onClick={() => onAnswer(0)}>{t.allColumns}</Button>
    </div>
  );
}

function Source({ doc, edit, checked }: Props) {
  const t = texts("brain-train-workshop").deck;
  const id = useId();
  // The draft may be edited while a file is being checked.
  const latest = useRef(doc);
  latest.current = doc;

  async function upload(file: File) {
    const source = { ...PARTS_FOUND, upload: await readUpload(file) };
    await requireList({ ...latest.current, ...source });
    edit({ ...latest.current, ...source });
  }

  function typeInstead() {
    const { text, language, letters } = contentsOf(withWordsToMend(checked!.details));
    edit({ ...doc, ...PARTS_FOUND, upload: null, text, letters, language: doc.language || language });
  }

  return (
    <>
      {doc.upload ? (
        <p class="tip">{t.readFrom({ file: isolate(doc.upload.name) })}</p>
      ) : (
        <div class="field">
          <label for={id}>{t.words}</label>
          <textarea
            id={id}
            class="input"
            rows={9}
            lang={doc.language || undefined}
            spellcheck={false}
            autocapitalize="none"
            placeholder={t.example}
            value={doc.text}
            onInput={(event) => edit({ ...doc, text: event.currentTarget.value }, id)}
          />
          <p class="note">{t.aboutWords}</p>
        </div>
      )}
      <div class="buttons">
        <FileButton onPick={([file]) => attempt(() => upload(file))}>{t.upload}</FileButton>
        {doc.upload && (
          <Button disabled={!checked?.details.words.length} onClick={typeInstead}>
            {t.editWords}
          </Button>
        )}
        {doc.upload && doc.text.trim() !== "" && (
          <Button onClick={() => edit({ ...doc, ...PARTS_FOUND, upload: null })}>{t.backToTyped}</Button>
        )}
      </div>
    </>
  );
}

function LanguageChoice({ doc, edit, checked }: Props) {
  const t = texts("brain-train-workshop").deck;
  const languages = checked?.details.languages ?? [];
  const read = checked && languageOf(checked);
  // A draft's own choice stays on offer while the server's list is on its way.
  const codes = [...new Set(["", ...languages.map(({ code }) => code), doc.language])];
  const nameOf = (code: string) => languages.find((language) => language.code === code)?.name ?? code;
  return (
    <Select
      label={t.language}
      note={
        read && !read.lexicon
          ? `${lexiconNote(read)} ${t.letters({ letters: [...read.letters].join(" ") })}`
          : undefined
      }
      value={doc.language}
      choices={choicesOf(codes, (code) => (code ? nameOf(code) : t.anyLanguage))}
      onChange={(language) => edit({ ...doc, language })}
    />
  );
}

function Outcome(props: Props) {
  const { doc, edit, checked } = props;
  const t = texts("brain-train-workshop").deck;
  if (!checked) return null;
  const { faults, details } = checked;
  const question = faults.find(({ code }) => code === "which_column");
  return (
    <section class="card stack">
      {question ? (
        <ColumnQuestion question={question} onAnswer={(column) => edit({ ...doc, column })} />
      ) : (
        <>
          <h2>{t.result}</h2>
          <Faults faults={faults} />
          <HouseRuleOffer {...props} />
          <Words checked={checked} />
          <Remarks title={t.dropped} remarks={details.dropped} count={details.dropped_count} />
          <Remarks title={t.warnings} remarks={details.warnings} count={details.warning_count} />
        </>
      )}
      {(!question || details.sheets.length > 1) && <Sources doc={doc} sheets={details.sheets} edit={edit} />}
    </section>
  );
}

export function DeckEditor(props: Props) {
  const t = texts("brain-train-workshop").deck;
  const { doc, edit } = props;
  return (
    <div class="bench-columns">
      <section class="card stack">
        <TextField label={t.name} value={doc.name} onChange={(name, gesture) => edit({ ...doc, name }, gesture)} />
        <Source {...props} />
        <LanguageChoice {...props} />
        <HouseRuleSwitch {...props} />
      </section>
      <Outcome {...props} />
    </div>
  );
}
