import { db, type Transaction } from "@stancebench/db/client";
import { Forbidden, NotFound } from "../errors";
import { recorder } from "../hosting/audit";
import { organises } from "../hosting/authority";
import { holdPlace } from "../submissions/held";
import { phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { JobView } from "../views/job";
import { abandon } from "./attempts";
import { discardSpentFiles } from "./files";
import { tellTeam } from "./log";
import { getJob } from "./read";
import { issueTicket } from "./tickets";

type Change = (transaction: Transaction) => Promise<void>;

async function requireJob(viewer: Viewer, id: string): Promise<JobView> {
  const job = await getJob(viewer, id);
  if (!job) throw new NotFound("There is no such job, or it is not yours to see.");
  return job;
}

/** Gives what writes a change to the audit log, if it is an organiser who makes it. */
async function auditor(viewer: Viewer, job: JobView, action: string, verb: string): Promise<Change> {
  const organising = await organises(viewer, job.task);
  const what = job.team ? `${job.team}'s model` : "the reference run";
  return async (transaction) => {
    if (organising) await recorder(transaction, viewer, job.task)(action, `${verb} ${what} ${job.title}`);
  };
}

/** Its runner finds out at its next report, and ends the job's process. */
export async function cancelJob(viewer: Viewer, id: string): Promise<JobView> {
  const audit = await auditor(viewer, await requireJob(viewer, id), "cancel-job", "Cancelled");
  await db().$transaction(async (transaction) => {
    if (!(await abandon(transaction, { id, state: { in: ["queued", "running"] }, result: null }))) {
      throw new Forbidden("This job has finished its work, so it cannot be cancelled.");
    }
    await audit(transaction);
  });
  await discardSpentFiles(id);
  return requireJob(viewer, id);
}

/** A model needs its place in the quota again, and counts from when it first arrived. Training resumes. */
export async function retryJob(viewer: Viewer, id: string): Promise<JobView> {
  const refusal = new Forbidden(
    "Only a job that failed through a fault of the site's can be tried again, and only until its phase is published.",
  );
  const job = await requireJob(viewer, id);
  if (!job.canRetry) throw refusal;
  const audit = await auditor(viewer, job, "retry-job", "Retried");
  const queueAgain: Change = async (transaction) => {
    const { count } = await transaction.job.updateMany({
      where: { id, state: "failed" },
      data: { state: "queued", faults: 0, cause: null, error: null, finishedAt: null, dueAt: new Date(0) },
    });
    if (count === 0) throw refusal;
    await issueTicket(transaction, id);
    await tellTeam(transaction, id, "Queued again on request.");
    await audit(transaction);
  };
  const { phaseId, teamId, createdAt } = await db().job.findUniqueOrThrow({ where: { id } });
  if (!phaseId) await db().$transaction(queueAgain);
  else await holdPlace((await phaseById(phaseId))!, { id, teamId: teamId!, arrivedAt: createdAt }, queueAgain);
  return requireJob(viewer, id);
}
