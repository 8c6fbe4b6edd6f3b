import { db, type Transaction } from "@stancebench/db/client";
import { Forbidden, NotFound } from "../errors";
import { holdPlace } from "../submissions/held";
import { phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { JobView } from "../views/job";
import { abandon } from "./attempts";
import { discardSpentFiles } from "./files";
import { tellTeam } from "./log";
import { getJob } from "./read";
import { issueTicket } from "./tickets";

async function requireJob(viewer: Viewer, id: string): Promise<JobView> {
  const job = await getJob(viewer, id);
  if (!job) throw new NotFound("There is no such job, or it is not yours to see.");
  return job;
}

/** Its runner finds out at its next report, and ends the job's process. */
export async function cancelJob(viewer: Viewer, id: string): Promise<JobView> {
  await requireJob(viewer, id);
  const cancelled = await db().$transaction((transaction) =>
    abandon(transaction, { id, state: { in: ["queued", "running"] }, result: null }),
  );
  if (!cancelled) throw new Forbidden("This job has finished its work, so it cannot be cancelled.");
  await discardSpentFiles(id);
  return requireJob(viewer, id);
}

/** A model needs its place in the quota again, and counts from when it first arrived. Training resumes. */
export async function retryJob(viewer: Viewer, id: string): Promise<JobView> {
  const refusal = new Forbidden("Only a job that failed through a fault of the site's can be tried again.");
  if (!(await requireJob(viewer, id)).canRetry) throw refusal;
  async function queueAgain(transaction: Transaction): Promise<void> {
    const { count } = await transaction.job.updateMany({
      where: { id, state: "failed" },
      data: { state: "queued", faults: 0, cause: null, error: null, finishedAt: null, dueAt: new Date(0) },
    });
    if (count === 0) throw refusal;
    await issueTicket(transaction, id);
    await tellTeam(transaction, id, "Queued again on request.");
  }
  const { phaseId, teamId, createdAt } = await db().job.findUniqueOrThrow({ where: { id } });
  if (!phaseId) await db().$transaction(queueAgain);
  else await holdPlace(viewer, (await phaseById(phaseId))!, { teamId: teamId!, id, arrivedAt: createdAt }, queueAgain);
  return requireJob(viewer, id);
}
