import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { type Attempt, requeue, whileHeld } from "./attempts";
import { issueTickets } from "./tickets";

/** No runner could report while the database was down, so after a restart each gets a whole lease to do so. */
function pastRestart(leaseSeconds: number): Prisma.Sql {
  return Prisma.sql`pg_postmaster_start_time() < now() - make_interval(secs => ${leaseSeconds})`;
}

async function requeueAbandoned(leaseSeconds: number): Promise<void> {
  const abandoned = await db().$queryRaw<(Attempt & { dueAt: Date })[]>`
    SELECT id, attempt, "dueAt" FROM "Job"
    WHERE state = 'running' AND "dueAt" < now() AND ${pastRestart(leaseSeconds)}`;
  for (const job of abandoned) {
    await requeue({ ...whileHeld(job), dueAt: job.dueAt }, "Its runner stopped answering.", true);
  }
}

/** Frees the short jobs and tickets of dead runners, which graphile-worker would leave locked for four hours. */
async function unlockLostRunners(leaseSeconds: number): Promise<void> {
  await db().$executeRaw`
    SELECT graphile_worker.force_unlock_workers(pools) FROM "Runner"
    WHERE "aliveUntil" < now() AND ${pastRestart(leaseSeconds)}
      AND EXISTS (SELECT FROM graphile_worker.jobs WHERE locked_by = ANY(pools))`;
}

/** For a queue of a living runner that an outage has ended: the job that it was on is still locked by it. */
export async function unlockPool(pool: string): Promise<void> {
  await db().$executeRaw`SELECT graphile_worker.force_unlock_workers(ARRAY[${pool}::text])`;
}

/** A runner claims a job within moments of taking its ticket, unless the database's answer was lost on the way. */
async function replaceLostTickets(leaseSeconds: number): Promise<void> {
  const lost = Prisma.sql`NOT EXISTS (
    SELECT FROM graphile_worker.jobs ticket
    WHERE ticket.key = 'job:' || job.id AND ticket.attempts < ticket.max_attempts
      AND (ticket.locked_at IS NULL OR ticket.locked_at > now() - make_interval(secs => ${leaseSeconds}))
  )`;
  await issueTickets(db(), lost);
}

/** Every runner does this with each heartbeat. It is safe for several to do it at once. */
export async function recoverJobs(leaseSeconds: number): Promise<void> {
  await unlockLostRunners(leaseSeconds);
  await requeueAbandoned(leaseSeconds);
  await replaceLostTickets(leaseSeconds);
}
