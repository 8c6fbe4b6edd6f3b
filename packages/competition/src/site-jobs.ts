import { updateRankRanges } from "./boards/rank-ranges";
import { RANKING_JOB } from "./boards/ranking-job";
import { advanceCorrection, CORRECTION_JOB } from "./corrections/job";

/** The site's own short jobs, by name, for a runner. Each can be run twice, or cut off, with no harm. */
export const SITE_JOBS: Record<string, (payload: unknown) => Promise<void>> = {
  [RANKING_JOB]: (payload) => updateRankRanges((payload as { phaseId: string }).phaseId),
  [CORRECTION_JOB]: (payload) => advanceCorrection((payload as { id: string }).id),
};
