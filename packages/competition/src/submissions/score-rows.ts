import { isLowerBetter } from "@stancebench/core/metrics/definition";
import type { Subtask, Task } from "@stancebench/core/task";
import type { Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { packPredictions } from "../packing";
import { roundHeadline } from "../visibility";
import type { Scored } from "./score-file";

function asJson(value: unknown): Prisma.Sql {
  return Prisma.sql`${JSON.stringify(value)}::text::json`;
}

/** Higher is always better. Twelve decimals keep the order of a sum from breaking a tie. */
export function meritOf({ metrics: [ranking] }: Subtask, scores: Record<string, number>): number {
  const score = Number(scores[ranking!.id]!.toFixed(12));
  return isLowerBetter(ranking!) ? -score : score;
}

/** A row for each part and subtask. In SQL, because Prisma's JSON input drops the last digit of some numbers. */
export async function insertScores(
  client: Transaction,
  task: Task,
  submission: { id: string; phaseId: string; teamId: string; createdAt: Date },
  { parts }: Scored,
): Promise<void> {
  const rows = parts.flatMap(({ report, predictions }) =>
    task.subtasks
      .filter(({ id }) => report.scores[id])
      .map((subtask) => {
        const { id } = subtask;
        const merit = meritOf(subtask, report.scores[id]!);
        const results = [report.scores[id], report.intervals![id], report.details![id]].map(asJson);
        return Prisma.sql`(
          ${submission.id}, ${report.signature}, ${id}, ${submission.phaseId}, ${submission.teamId}, ${submission.createdAt},
          ${merit}, ${roundHeadline(merit)}, ${Prisma.join(results)}, ${packPredictions(predictions[id]!)}
        )`;
      }),
  );
  await client.$executeRaw`
    INSERT INTO "Score" (
      "submissionId", signature, subtask, "phaseId", "teamId", "submittedAt",
      merit, "roundedMerit", "values", intervals, details, predictions
    )
    VALUES ${Prisma.join(rows)} ON CONFLICT DO NOTHING`;
}
