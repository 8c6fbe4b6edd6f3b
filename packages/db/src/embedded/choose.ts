import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { findBinaries } from "./binaries";
import { startCluster } from "./cluster";
import type { RunningEngine } from "./engine";

const ENGINES = ["postgres", "pglite"] as const;

export type EmbeddedEngine = (typeof ENGINES)[number];

/** The engine that made a home's data, if it has any. */
export function engineOf(home: string): EmbeddedEngine | undefined {
  return ENGINES.find((engine) => existsSync(join(home, engine)));
}

/** A home keeps to the engine that made its data. A new one takes PostgreSQL if it is installed. */
export function chooseEngine(home: string): EmbeddedEngine {
  const made = engineOf(home);
  if (made) return made;
  const asked = process.env.STANCEBENCH_DATABASE_ENGINE;
  if (!asked) return findBinaries().length > 0 ? "postgres" : "pglite";
  const engine = ENGINES.find((name) => name === asked);
  if (!engine) throw new UsageError(`STANCEBENCH_DATABASE_ENGINE is "${asked}". Set it to postgres or pglite.`);
  return engine;
}

export async function startEngine(engine: EmbeddedEngine, home: string): Promise<RunningEngine> {
  const dataFolder = join(home, engine);
  if (engine === "pglite") return (await import("./pglite")).startPglite(dataFolder);
  const versionFile = join(dataFolder, "PG_VERSION");
  const needed = existsSync(versionFile) ? Number(readFileSync(versionFile, "utf8")) : undefined;
  const binaries = findBinaries().find(({ version }) => needed === undefined || version === needed);
  if (!binaries) {
    throw new Failure(
      `The database in ${dataFolder} needs PostgreSQL ${needed ?? "13 or later"}. Install it, or put its bin folder on the PATH.`,
    );
  }
  return startCluster(binaries, dataFolder);
}
