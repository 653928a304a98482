import type { ComponentChildren } from "preact";
import { texts } from "../../../../i18n/texts";
import { isolate } from "../../../../ui/isolate";
import type { BoardDoc } from "../model/document";
import type { Blemish } from "../model/looks";
import type { Thing } from "../model/things";
import { titleOf } from "./inspector";

const MOST_LISTED = 6;

interface Props {
  board: BoardDoc;
  blemishes: Blemish[];
  action(thing: Thing): ComponentChildren;
}

export function Blemishes({ board, blemishes, action }: Props) {
  const t = texts("totems-workshop").looks;
  const name = (thing: Thing) => isolate(titleOf(board, thing));
  if (blemishes.length === 0) return null;
  return (
    <section class="card stack" aria-label={t.title}>
      <h3>{t.title}</h3>
      {blemishes.slice(0, MOST_LISTED).map(({ kind, thing, other }, index) => (
        <p key={index} class="tip with-button">
          <span class="grow">{t[kind]({ thing: name(thing), other: other ? name(other) : "" })}</span>
          {action(thing)}
        </p>
      ))}
      {blemishes.length > MOST_LISTED && <p class="note">{t.more({ count: blemishes.length - MOST_LISTED })}</p>}
    </section>
  );
}
