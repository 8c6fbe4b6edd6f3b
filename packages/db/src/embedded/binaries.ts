import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const OLDEST_VERSION = 13;
/** Debian, Red Hat, Homebrew and Postgres.app keep the server's programs off the PATH, in a folder for each version. */
const VERSIONED_FOLDERS: [parent: string, name: RegExp][] = [
  ["/usr/lib/postgresql", /^\d/],
  ["/usr", /^pgsql-/],
  ["/opt/homebrew/opt", /^postgresql/],
  ["/usr/local/opt", /^postgresql/],
  ["/Applications/Postgres.app/Contents/Versions", /^\d/],
];

export interface Binaries {
  folder: string;
  version: number;
}

function versionIn(folder: string): number {
  return Number(/\) (\d+)/.exec(execFileSync(join(folder, "postgres"), ["--version"], { encoding: "utf8" }))?.[1]);
}

/** The installed PostgreSQL servers, newest first. */
export function findBinaries(): Binaries[] {
  const versioned = VERSIONED_FOLDERS.filter(([parent]) => existsSync(parent)).flatMap(([parent, pattern]) =>
    readdirSync(parent)
      .filter((name) => pattern.test(name))
      .map((name) => join(parent, name, "bin")),
  );
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versioned]
    .filter((folder) => ["initdb", "postgres"].every((program) => existsSync(join(folder, program))))
    .map((folder) => dirname(realpathSync(join(folder, "postgres"))));
  return [...new Set(folders)]
    .map((folder) => ({ folder, version: versionIn(folder) }))
    .filter(({ version }) => version >= OLDEST_VERSION)
    .sort((a, b) => b.version - a.version);
}
