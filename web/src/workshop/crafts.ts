import type { GameModule } from "../games/module";
import { translate } from "../i18n/language";
import { findWording } from "../i18n/refusal";
import { Refused, refusalOf } from "../protocol/api";
import type { Label, Refusal } from "../protocol/messages";
import { gameModule } from "../shell/catalogue";
import { explain } from "../shell/explain";
import { complain } from "../ui/messages";
import type { Craft } from "./craft";

const loaded = new Set<Craft>();

/** The workshop hands a craft's documents back to it unread, so it may forget their types. */
export async function loadCraft({ game, kind }: { game: string; kind: string }): Promise<Craft> {
  const entry = (await gameModule(game)).crafts.find((craft) => craft.kind === kind);
  if (!entry) throw new Refused({ code: "no_such_kind" });
  const craft = (await entry.load()).default as Craft;
  loaded.add(craft);
  return craft;
}

export function kindName(game: GameModule | undefined, kind: string): string {
  const entry = game?.crafts.find((craft) => craft.kind === kind);
  return entry ? translate(entry.text).name : kind;
}

export function nameOf({ name }: Label): string {
  return typeof name === "string" ? name : translate(name);
}

export function explainFault(refusal: Refusal): string {
  const wordings = [...loaded].map((craft) => translate(craft.refusals));
  return findWording(refusal, wordings) ?? explain(refusal);
}

/** Does something that the server may refuse, and shows the refusal. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    complain(explainFault(refusalOf(error)));
  }
}
