import "../workshop.css";
import { parse, stringify } from "smol-toml";
import type { BrainTrainFigures } from "../../../../generated/protocol";
import { pickText } from "../../../../i18n/language";
import { texts } from "../../../../i18n/texts";
import { api, Refused } from "../../../../protocol/api";
import type { Craft } from "../../../../workshop/craft";
import { inBothLanguages } from "../../../../workshop/fields";
import { isSavedDraft, readPicked, savedToml } from "../../../../workshop/toml";
import { PATH } from "../kinds";
import { asInFile, type PathDoc } from "./document";
import { PathEditor, PathPreview } from "./editor";
import { simulation } from "./figures";

const BUILT_IN = import.meta.glob<string>("../../../../../../content/brain-train/paths/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

const BLANK: Omit<PathDoc, "name"> = {
  format: 1,
  kind: PATH,
  mode: "cooperative",
  side: "normal",
  stations: [{ when: "start", effect: "open_cell", number: 1 }],
};

function starters() {
  const name = inBothLanguages(texts("brain-train-workshop").path.myPath);
  const copies = Object.values(BUILT_IN).map((file) => {
    const card = parse(file) as unknown as PathDoc;
    return {
      title: `${pickText(card.name)} · ${texts("brain-train").options.sides[card.side]}`,
      make: () => ({ ...card, name, printed: false }),
    };
  });
  return [{ title: texts("brain-train-workshop").path.blank, make: () => ({ ...BLANK, name }) }, ...copies.reverse()];
}

async function open(files: File[]): Promise<PathDoc> {
  const { main } = await readPicked(files, PATH);
  if (!isSavedDraft(main.text)) {
    const { faults } = await api.check(PATH, main.text);
    if (faults.length > 0) throw new Refused(faults[0]);
  }
  return main.table as unknown as PathDoc;
}

const path: Craft<PathDoc, unknown, BrainTrainFigures> = {
  extension: "toml",
  starters,
  open,
  name: (doc) => doc.name,
  check: (doc) => api.check(PATH, stringify(asInFile(doc))),
  write: (doc) => stringify(asInFile(doc)),
  save: (doc, checked) => savedToml(asInFile(doc), checked),
  kitParts: ["own_path_card"],
  Editor: PathEditor,
  Preview: PathPreview,
  simulation,
};

export default path;
