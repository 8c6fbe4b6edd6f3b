import { log } from "@stancebench/settings/log";
import { Logger, type RunnerOptions, runMigrations } from "graphile-worker";

const logger = new Logger(() => (level, message) => {
  if (level === "error" || level === "warning") log[level === "error" ? "error" : "warn"]("Job queue", { message });
});

export function queueOptions(url: string): RunnerOptions {
  // PGlite's connections share one session, where the names of prepared statements would clash.
  return { connectionString: url, logger, noPreparedStatements: true, maxPoolSize: 3 };
}

export async function migrateQueue(url: string): Promise<void> {
  await runMigrations(queueOptions(url));
}
