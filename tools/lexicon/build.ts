// Builds one language's lexicon from the installed dictionaries and content/words.
//   build.ts LANGUAGE OUT_FILE [SOURCE_TO_LEAVE_OUT]
import { english } from "./english.ts";
import { Graph, readAssociations, readCues } from "./graph.ts";
import { layOut } from "./layout.ts";
import { russian } from "./russian.ts";
import { writeSections } from "./sections.ts";
import { SOURCES } from "./source.ts";

const [language, outFile, leftOut] = process.argv.slice(2);
if (!outFile || !["en", "ru"].includes(language) || (leftOut && !SOURCES.some((name) => name === leftOut))) {
  console.error(`Usage: build.ts en|ru OUT_FILE [${SOURCES.join("|")}]`);
  process.exit(2);
}

const rows = leftOut === "table" ? [] : readAssociations(language);
const cues = leftOut === "table" ? [] : readCues(language);
const source = (language === "en" ? english : russian)(rows);
const graph = new Graph(source.dictionary, rows, cues, leftOut === "glosses" ? [] : source.glosses);
if (leftOut === "vectors") source.vectors.clear();

const { sections, nouns } = layOut(language, source, graph);
writeSections(outFile, sections);
console.error(`${language}: ${source.dictionary.size} forms, ${nouns} nouns to guess from`);
