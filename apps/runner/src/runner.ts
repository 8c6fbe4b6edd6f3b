import { setPriority } from "node:os";
import { updateRankRanges } from "@stancebench/competition/boards/rank-ranges";
import { RANKING_JOB } from "@stancebench/competition/boards/ranking-job";
import { queueOptions } from "@stancebench/db/queue";
import { type Runner, run } from "graphile-worker";

/** Low enough that an upload never waits for a processor behind a job. */
const NICENESS = 19;

/** Takes jobs from the site's database, one at a time. */
export function startRunner(databaseUrl: string): Promise<Runner> {
  setPriority(NICENESS);
  return run({
    ...queueOptions(databaseUrl),
    concurrency: 1,
    pollInterval: 1_000,
    noHandleSignals: true,
    parsedCronItems: [],
    taskList: { [RANKING_JOB]: (payload) => updateRankRanges((payload as { phaseId: string }).phaseId) },
  });
}
