import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** One of scripts/release's archives, unpacked where a person might put it: in a folder with Cyrillic and a space. */
export class Unpacked {
  readonly scratch = mkdtempSync(join(tmpdir(), "railhead-download-"));
  readonly folder: string;

  constructor(ending: ".zip" | ".tar.xz") {
    const name = readdirSync("dist").find((file) => file.endsWith(`x86_64${ending}`));
    if (!name) throw new Error(`dist holds no ${ending}; run scripts/release`);
    const archive = resolve("dist", name);
    const parent = join(this.scratch, "Мои игры");
    mkdirSync(parent);
    if (ending === ".zip") execFileSync("unzip", ["-q", archive], { cwd: parent });
    else execFileSync("tar", ["-xf", archive], { cwd: parent });
    this.folder = join(parent, name.slice(0, -ending.length));
  }

  remove(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
