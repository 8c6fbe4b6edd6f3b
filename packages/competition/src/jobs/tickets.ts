import type { Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";

/**
 * graphile-worker only wakes a slot and names a job. Its locks last four hours whether their holder lives or not, and
 * anyone can complete a ticket, so nothing rests on either: a spare ticket finds the job taken, and a lost one is
 * issued again. On a slot that takes both, a team's model goes before an organiser's training.
 */
export function issueTickets(transaction: Transaction, which: Prisma.Sql): Promise<number> {
  return transaction.$executeRaw`
    SELECT graphile_worker.add_job(
      job.lane, json_build_object('jobId', job.id), job_key => 'job:' || job.id,
      run_at => CASE WHEN job."dueAt" > now() + interval '1 second' THEN job."dueAt" ELSE least(job."createdAt", now()) END,
      priority => CASE WHEN job.kind = 'model' THEN 0 ELSE 1 END
    )
    FROM "Job" job WHERE job.state = 'queued' AND ${which}`;
}

export async function issueTicket(transaction: Transaction, jobId: string): Promise<void> {
  await issueTickets(transaction, Prisma.sql`job.id = ${jobId}`);
}
