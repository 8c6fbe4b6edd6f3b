import { db } from "@stancebench/db/client";
import { updateRankRanges } from "./boards/rank-ranges";
import { queueRanking, RANKING_JOB } from "./boards/ranking-job";
import { advanceCorrection, CORRECTION_JOB } from "./corrections/job";

async function revisionOf(id: string): Promise<string> {
  const select = { revision: true, finalRevision: true };
  return JSON.stringify(await db().phase.findUnique({ where: { id }, select }));
}

/**
 * A board that changed meanwhile is queued again, or its ranges could stay pending for good: graphile-worker drops a
 * job that is added just as one of the same key is taken, and a slow runner can overwrite a quick one's newer ranges.
 */
async function rankBoards(phaseId: string): Promise<void> {
  const revision = await revisionOf(phaseId);
  await updateRankRanges(phaseId);
  if ((await revisionOf(phaseId)) !== revision) await queueRanking(phaseId);
}

/** The site's own short jobs, by name, for a runner. Each can be run twice, or cut off, with no harm. */
export const SITE_JOBS: Record<string, (payload: unknown) => Promise<void>> = {
  [RANKING_JOB]: (payload) => rankBoards((payload as { phaseId: string }).phaseId),
  [CORRECTION_JOB]: (payload) => advanceCorrection((payload as { id: string }).id),
};
