import { UsageError } from "@stancebench/core/errors";
import type { Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { changeSubmission, type SubmissionChange } from "../submissions/change";
import type { Phase } from "../tasks/phases";
import type { Viewer } from "../viewer";

/** The chosen submissions of each team and subtask that has more of them than `limit`. */
export async function choicesPast(
  transaction: Transaction,
  phase: Phase,
  limit: number,
  teamId?: string,
): Promise<string[]> {
  const rows = await transaction.$queryRaw<{ ids: string[] }[]>`
    SELECT array_agg(choice."submissionId") AS ids
    FROM "FinalChoice" choice JOIN "Score" score ON score."submissionId" = choice."submissionId"
    WHERE choice."phaseId" = ${phase.id} AND score.signature = ${phase.signature}
      AND ${teamId ? Prisma.sql`choice."teamId" = ${teamId}` : Prisma.sql`true`}
    GROUP BY choice."teamId", score.subtask HAVING count(*) > ${limit}`;
  return rows.flatMap(({ ids }) => ids);
}

async function addChoice({ transaction, phase, submission }: SubmissionChange, limit: number): Promise<void> {
  const { id, teamId } = submission;
  if (submission.withdrawnAt) throw new UsageError("This submission is withdrawn. Put it back before choosing it.");
  await transaction.finalChoice.createMany({
    data: { submissionId: id, phaseId: phase.id, teamId },
    skipDuplicates: true,
  });
  const crowded = await choicesPast(transaction, phase, limit, teamId);
  if (crowded.length > 0 && limit > 1) {
    throw new UsageError(
      `A team can choose ${limit} final submissions in each subtask. Take one of your choices back first.`,
    );
  }
  await transaction.finalChoice.deleteMany({ where: { submissionId: { in: crowded, not: id } } });
}

/** Where a team has one choice, a new one replaces the old. */
export function chooseFinal(viewer: Viewer, submissionId: string, chosen: boolean): Promise<void> {
  return changeSubmission(viewer, submissionId, async (change) => {
    const { transaction, phase, title, record } = change;
    if (phase.finalLimit === null)
      throw new UsageError("In this phase each team's best counts, so there is nothing to choose.");
    if (chosen) await addChoice(change, phase.finalLimit);
    else await transaction.finalChoice.deleteMany({ where: { submissionId } });
    await record?.("choose-final", chosen ? `Chose ${title} as final` : `Took back the choice of ${title} as final`);
  });
}
