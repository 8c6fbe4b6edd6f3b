import { db, type Transaction } from "@stancebench/db/client";
import type { Job, JobCause, Prisma } from "@stancebench/db/generated/client";
import { releasePlace } from "../submissions/held";
import { addLines, type Line, storable, tellTeam } from "./log";
import { issueTicket } from "./tickets";

/** Before each new try after a fault of the site's. When they are used up, the job fails. */
const PAUSES_SECONDS = [0, 15, 60, 300];

/** One runner's hold on a job. It ends when the job is cancelled or handed to another, and its writes then do nothing. */
export type Attempt = Pick<Job, "id" | "attempt">;

export interface Holder {
  runnerId: string;
  device: string;
  /** The device takes one job at a time, even if two runners see it. */
  exclusive: boolean;
  /** How long the job stays its own without a word. */
  leaseSeconds: number;
}

export interface Report {
  step?: string;
  percent?: number;
  lines: Line[];
}

export function whileHeld({ id, attempt }: Attempt): Prisma.JobWhereInput {
  return { id, attempt, state: "running" };
}

/** By the database's clock, since those of runners may differ. */
async function setDue(transaction: Transaction, id: string, seconds: number): Promise<void> {
  await transaction.$executeRaw`UPDATE "Job" SET "dueAt" = now() + make_interval(secs => ${seconds}) WHERE id = ${id}`;
}

/** Of any number of runners that hold a ticket for one job, one gets it. */
export function claim(id: string, { runnerId, device, exclusive, leaseSeconds }: Holder): Promise<Job | undefined> {
  return db().$transaction(async (transaction) => {
    if (exclusive) {
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${device}))`;
      if ((await transaction.job.count({ where: { state: "running", device } })) > 0) return undefined;
    }
    const [job] = await transaction.job.updateManyAndReturn({
      where: { id, state: "queued" },
      data: { state: "running", attempt: { increment: 1 }, runnerId, device, startedAt: new Date() },
    });
    if (!job) return undefined;
    await setDue(transaction, id, leaseSeconds);
    await tellTeam(transaction, id, `Attempt ${job.attempt} started on ${device}.`);
    return job;
  });
}

/** Renews the lease. False once the attempt has lost the job. */
export function report(attempt: Attempt, { step, percent, lines }: Report, leaseSeconds: number): Promise<boolean> {
  return db().$transaction(async (transaction) => {
    const data = { step: step ? storable(step) : null, percent: percent ?? null };
    if ((await transaction.job.updateMany({ where: whileHeld(attempt), data })).count === 0) return false;
    await setDue(transaction, attempt.id, leaseSeconds);
    await addLines(transaction, attempt.id, lines);
    return true;
  });
}

/** Ends an unfinished job without a result, and gives its place in the quota back. */
export async function abandon(
  transaction: Transaction,
  where: Prisma.JobWhereInput,
  failure?: { cause: JobCause; message: string },
): Promise<boolean> {
  const ending: Prisma.JobUpdateManyMutationInput = failure
    ? { state: "failed", cause: failure.cause, error: storable(failure.message) }
    : { state: "cancelled" };
  const [job] = await transaction.job.updateManyAndReturn({
    where,
    data: { ...ending, result: null, step: null, percent: null, finishedAt: new Date() },
    select: { id: true },
  });
  if (!job) return false;
  await releasePlace(job.id, transaction);
  await tellTeam(transaction, job.id, failure ? `Failed. ${failure.message}` : "Cancelled.");
  return true;
}

export async function fail(attempt: Attempt, cause: JobCause, message: string): Promise<void> {
  await db().$transaction((transaction) => abandon(transaction, whileHeld(attempt), { cause, message }));
}

/** Puts a job back in the queue, where it keeps its place in the quota. `why` is for its team. */
export async function requeue(where: Prisma.JobWhereInput, why: string, isFault: boolean): Promise<void> {
  await db().$transaction(async (transaction) => {
    const [job] = await transaction.job.updateManyAndReturn({
      where,
      data: { state: "queued", faults: { increment: Number(isFault) }, step: null, percent: null },
      select: { id: true, faults: true },
    });
    if (!job) return;
    const pause = isFault ? PAUSES_SECONDS[job.faults - 1] : 0;
    if (pause === undefined) {
      const message = `${why} The site gave up after ${job.faults} tries. Its organisers can see the cause in the log.`;
      await abandon(transaction, { id: job.id }, { cause: "site", message });
      return;
    }
    await setDue(transaction, job.id, pause);
    await issueTicket(transaction, job.id);
    await tellTeam(transaction, job.id, `${why} The job is queued again.`);
  });
}
