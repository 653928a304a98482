// Writes the pocket edition: the site OUT_FOLDER/pocket, replacing what is there, and the single file
// OUT_FOLDER/railhead.html. It needs the engine, the lexicons and the notices to be built: see docs/pocket.md.
//   build.ts OUT_FOLDER
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundleClient } from "./bundles";
import { packParts } from "./parts";
import { singleFile } from "./single-file";
import { siteFiles } from "./site";

const [folder] = process.argv.slice(2);
if (!folder || folder.startsWith("-")) {
  console.error("Usage: build.ts OUT_FOLDER");
  process.exit(2);
}

const [client, parts] = await Promise.all([bundleClient(), packParts()]);
const files = await siteFiles(client, parts);

const site = join(folder, "pocket");
rmSync(site, { recursive: true, force: true });
for (const [path, contents] of Object.entries(files)) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), contents);
}
writeFileSync(join(folder, "railhead.html"), singleFile(client, parts));
