import { isLowerBetter } from "@stancebench/core/metrics/definition";
import type { Predictions } from "@stancebench/core/predictions";
import type { Report } from "@stancebench/core/report";
import type { Subtask, Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { packPredictions } from "../packing";
import { roundHeadline } from "../visibility";

export interface Scored {
  report: Report;
  predictions: Predictions;
}

function asJson(value: unknown): Prisma.Sql {
  return Prisma.sql`${JSON.stringify(value)}::text::json`;
}

/** Higher is always better. Twelve decimals keep the order of a sum from breaking a tie. */
export function meritOf({ metrics: [ranking] }: Subtask, scores: Record<string, number>): number {
  const score = Number(scores[ranking!.id]!.toFixed(12));
  return isLowerBetter(ranking!) ? -score : score;
}

/** In SQL, because Prisma's JSON input drops the last digit of some numbers. */
export function insertScores(
  task: Task,
  submission: { id: string; phaseId: string; teamId: string; createdAt: Date },
  { report, predictions }: Scored,
): Prisma.PrismaPromise<number> {
  const rows = task.subtasks
    .filter(({ id }) => report.scores[id])
    .map((subtask) => {
      const { id } = subtask;
      const merit = meritOf(subtask, report.scores[id]!);
      const results = [report.scores[id], report.intervals![id], report.details![id]].map(asJson);
      return Prisma.sql`(
        ${submission.id}, ${report.signature}, ${id}, ${submission.phaseId}, ${submission.teamId}, ${submission.createdAt},
        ${merit}, ${roundHeadline(merit)}, ${Prisma.join(results)}, ${packPredictions(predictions[id]!)}
      )`;
    });
  return db().$executeRaw`
    INSERT INTO "Score" (
      "submissionId", signature, subtask, "phaseId", "teamId", "submittedAt",
      merit, "roundedMerit", "values", intervals, details, predictions
    )
    VALUES ${Prisma.join(rows)} ON CONFLICT DO NOTHING`;
}
