import { db, type Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";

export const RANKING_JOB = "rank-ranges";

/** The key folds a burst of uploads into one job, which runs a second after the first of them. */
export function addRankingJob(phaseId: string): Prisma.Sql {
  return Prisma.sql`graphile_worker.add_job(
    ${RANKING_JOB}::text, json_build_object('phaseId', ${phaseId}::text), run_at => now() + interval '1 second',
    job_key => ${`${RANKING_JOB}:${phaseId}`}::text, job_key_mode => 'preserve_run_at', max_attempts => 5
  )`;
}

export async function queueRanking(phaseId: string): Promise<void> {
  await db().$executeRaw`SELECT ${addRankingJob(phaseId)}`;
}

export async function reviseBoard(transaction: Transaction, phaseId: string): Promise<void> {
  await transaction.phase.updateMany({ where: { id: phaseId }, data: { revision: { increment: 1 } } });
  await transaction.$executeRaw`SELECT ${addRankingJob(phaseId)}`;
}

/** For a change that could alter any of a task's boards, under the task's lock. */
export async function reviseBoards(transaction: Transaction, taskId: string): Promise<void> {
  const phases = await transaction.phase.findMany({ where: { taskId }, select: { id: true } });
  for (const { id } of phases) await reviseBoard(transaction, id);
}
