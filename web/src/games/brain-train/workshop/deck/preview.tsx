import type { BrainTrainDeckDetails, BrainTrainRemark } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import type { Checked } from "../../../../protocol/messages";
import { explainFault } from "../../../../shell/explain";
import { isolate } from "../../../../ui/isolate";
import { languageOf } from "./document";

const WORDS_SHOWN = 300;

export function Words({ checked }: { checked: Checked<BrainTrainDeckDetails> }) {
  const { words } = checked.details;
  const title = texts("brain-train-workshop").deck.kept({ count: words.length });
  if (words.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="deck-words" tabIndex={0} aria-label={title}>
        {words.slice(0, WORDS_SHOWN).map((word) => (
          <li key={word} class="badge" lang={languageOf(checked)?.code}>
            {word}
          </li>
        ))}
        {words.length > WORDS_SHOWN && <li>{texts("workshop").andMore({ count: words.length - WORDS_SHOWN })}</li>}
      </ul>
    </>
  );
}

/** The lines that were dropped, or kept with a warning. `count` may be more than the server listed. */
export function Remarks({ title, remarks, count }: { title: string; remarks: BrainTrainRemark[]; count: number }) {
  const t = texts("brain-train-workshop").deck;
  if (!count) return null;
  return (
    <>
      <h3>
        {title}: {count}
      </h3>
      <div class="deck-remarks" tabIndex={0} role="group" aria-label={title}>
        <table>
          <thead>
            <tr>
              {t.remarkColumns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {remarks.map((remark, index) => (
              <tr key={index}>
                <td>{remark.sheet ? `${isolate(remark.sheet)}: ${remark.line}` : remark.line}</td>
                <th scope="row">{remark.text}</th>
                <td>{explainFault(remark.why)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {count > remarks.length && <p>{texts("workshop").andMore({ count: count - remarks.length })}</p>}
      </div>
    </>
  );
}
