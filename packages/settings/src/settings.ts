import { resolve } from "node:path";
import envPaths from "env-paths";

export interface Settings {
  /** One site's database, secrets and files. */
  home: string;
  /** What can be fetched again: data sets, models, TensorFlow. */
  cache: string;
  /** A folder or URL holding `<task>/<file>`. */
  mirror?: string;
  databaseUrl?: string;
}

/** An empty variable counts as unset, as shells and compose files often leave one. */
export function readSettings(env: Record<string, string | undefined> = process.env): Settings {
  const usual = envPaths("stancebench", { suffix: "" });
  return {
    home: resolve(env.STANCEBENCH_HOME || usual.data),
    cache: resolve(env.STANCEBENCH_CACHE || usual.cache),
    mirror: env.STANCEBENCH_MIRROR || undefined,
    databaseUrl: env.DATABASE_URL || undefined,
  };
}
