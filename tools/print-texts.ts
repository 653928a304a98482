// Writes the words of each game's printed kit, as {en, ru}, to FOLDER/GAME.json, where the server's layout reads them.
//   print-texts.ts FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { kitText as brainTrain } from "../web/src/games/brain-train/print";
import { kitText as totems } from "../web/src/games/totems/print";
import { LANGUAGES, type Language } from "../web/src/i18n/language";
import { text as shellText } from "../web/src/shell/text";

/** What every kit says. A game adds fields of its own. */
interface KitText {
  name: string;
  credit: string;
  manual: { title: string; paragraphs: string[] }[];
  labels: Record<string, string>;
}

const KITS: Record<string, (language: Language) => KitText> = { "brain-train": brainTrain, totems };

const [folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [game, kitText] of Object.entries(KITS)) {
  const texts = LANGUAGES.map((language) => {
    const text = kitText(language);
    return [language, { ...text, credit: `${text.credit} ${shellText[language].unofficial}` }];
  });
  writeFileSync(join(folder, `${game}.json`), JSON.stringify(Object.fromEntries(texts), null, 1) + "\n");
}
