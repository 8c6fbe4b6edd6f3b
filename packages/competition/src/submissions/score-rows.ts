import { isLowerBetter } from "@stancebench/core/metrics/definition";
import type { Predictions } from "@stancebench/core/predictions";
import type { Report } from "@stancebench/core/report";
import type { Subtask, Task } from "@stancebench/core/task";
import type { Prisma } from "@stancebench/db/generated/client";
import { packPredictions } from "../packing";
import { roundHeadline } from "../visibility";

export interface Scored {
  report: Report;
  predictions: Predictions;
}

/** Higher is always better. Twelve decimals keep the order of a sum from breaking a tie. */
export function meritOf({ metrics: [ranking] }: Subtask, scores: Record<string, number>): number {
  const score = Number(scores[ranking!.id]!.toFixed(12));
  return isLowerBetter(ranking!) ? -score : score;
}

export function scoreRows(
  task: Task,
  submission: { id: string; phaseId: string; teamId: string; createdAt: Date },
  { report, predictions }: Scored,
): Prisma.ScoreCreateManyInput[] {
  return task.subtasks
    .filter(({ id }) => report.scores[id])
    .map((subtask) => {
      const values = report.scores[subtask.id]!;
      const merit = meritOf(subtask, values);
      return {
        submissionId: submission.id,
        signature: report.signature,
        subtask: subtask.id,
        phaseId: submission.phaseId,
        teamId: submission.teamId,
        submittedAt: submission.createdAt,
        merit,
        roundedMerit: roundHeadline(merit),
        values,
        intervals: report.intervals![subtask.id]!,
        details: report.details![subtask.id]!,
        predictions: packPredictions(predictions[subtask.id]!),
      };
    });
}
