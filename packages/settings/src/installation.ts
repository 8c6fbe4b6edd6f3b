import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../../package.json";

export const VERSION: string = manifest.version;

function findRoot(folder: string): string {
  if (existsSync(join(folder, "prisma", "schema.prisma"))) return folder;
  if (dirname(folder) === folder) throw new Error("This copy of Stancebench is incomplete: its prisma folder is gone.");
  return findRoot(dirname(folder));
}

/**
 * A path inside the checkout or the installed package. The site's bundler fixes `import.meta.url` at build time, so
 * `serve` passes the root to it in STANCEBENCH_ROOT.
 */
export function installedPath(...parts: string[]): string {
  return join(process.env.STANCEBENCH_ROOT ?? findRoot(dirname(fileURLToPath(import.meta.url))), ...parts);
}
