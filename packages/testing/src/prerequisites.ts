import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { describe, it } from "vitest";

/**
 * A suite that needs something this machine may lack. It is skipped by name when that is missing, unless the
 * comma-separated STANCEBENCH_REQUIRE lists it: then it fails.
 */
export function describeNeeding(need: string, available: boolean, name: string, suite: () => void): void {
  const title = `${name} (needs ${need})`;
  if (available) describe(title, suite);
  else if (!process.env.STANCEBENCH_REQUIRE?.split(",").includes(need)) describe.skip(title, suite);
  else {
    it(title, () => {
      throw new Error(`STANCEBENCH_REQUIRE lists "${need}", but this machine lacks it.`);
    });
  }
}

/** The folder of real data sets. Real prediction files lie beside it, in `submissions`. */
export const mirrorFolder: string = resolve(process.env.STANCEBENCH_MIRROR || "no-mirror");
export const submissionsFolder: string = join(mirrorFolder, "..", "submissions");

export function describeWithData(name: string, suite: () => void): void {
  describeNeeding("data", existsSync(mirrorFolder) && existsSync(submissionsFolder), name, suite);
}

export const chromiumPath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function describeWithBrowser(name: string, suite: () => void): void {
  describeNeeding("browser", chromiumPath !== undefined, name, suite);
}
