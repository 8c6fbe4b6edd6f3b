import type { Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import type { Phase } from "../tasks/phases";

/**
 * A query for the ids of `team`'s final submissions in a subtask: those that it chose, or else its last scored one.
 * `eligible` is a further condition on the submission, `s`.
 */
export function finalSubmissions(phase: Phase, subtask: string, eligible: Prisma.Sql = Prisma.sql`true`): Prisma.Sql {
  const counts = Prisma.sql`s."withdrawnAt" IS NULL AND ${eligible} AND (
    SELECT true FROM "Score" WHERE "submissionId" = s.id AND signature = ${phase.signature} AND subtask = ${subtask}
  )`;
  return Prisma.sql`
    SELECT unnest(coalesce(
      (SELECT array_agg(s.id) FROM "FinalChoice" choice JOIN "Submission" s ON s.id = choice."submissionId"
       WHERE choice."phaseId" = ${phase.id} AND choice."teamId" = team.id AND ${counts}),
      ARRAY(SELECT s.id FROM "Submission" s WHERE s."phaseId" = ${phase.id} AND s."teamId" = team.id AND ${counts}
            ORDER BY s."createdAt" DESC LIMIT 1)
    )) AS id`;
}

/** By submission, the subtasks in which it is final. Which of several chosen ones scores best is not told. */
export async function finalSubtasks(
  client: Transaction,
  phase: Phase,
  teamIds: string[],
  subtasks: string[] = phase.task.subtasks.map(({ id }) => id),
): Promise<Map<string, string[]>> {
  const finals = new Map<string, string[]>();
  if (phase.finalLimit === null || teamIds.length === 0) return finals;
  for (const subtask of subtasks) {
    const rows = await client.$queryRaw<{ id: string }[]>`
      SELECT final.id FROM unnest(${teamIds}::text[]) team (id)
      CROSS JOIN LATERAL (${finalSubmissions(phase, subtask)}) final`;
    for (const { id } of rows) finals.set(id, [...(finals.get(id) ?? []), subtask]);
  }
  return finals;
}
