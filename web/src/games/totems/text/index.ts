import { translate } from "../../../i18n/language";
import { en } from "./en";
import { ru } from "./ru";

export const text = { en, ru };

export function words(): typeof en {
  return translate(text);
}
