import { db, type Transaction } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { fileStore, removeFolder } from "../files/store";

export function archiveKey(jobId: string): string {
  return `models/${jobId}`;
}

export function checkpointFolder(jobId: string): string {
  return `checkpoints/${jobId}/`;
}

export async function discardFiles(jobIds: string[]): Promise<void> {
  for (const id of jobIds) {
    await fileStore().remove(archiveKey(id));
    await removeFolder(fileStore(), checkpointFolder(id));
  }
}

/** A scored model is kept, like any upload, and so is all that a retry would need. */
export async function discardSpentFiles(jobId: string): Promise<void> {
  const job = await db().job.findUnique({ where: { id: jobId }, select: { kind: true, state: true, cause: true } });
  const isSpent =
    !job ||
    job.state === "cancelled" ||
    job.cause === "request" ||
    (job.kind === "reference" && job.state === "succeeded");
  if (isSpent) await discardFiles([jobId]);
}

/** Gives their ids, for `discardFiles` once the transaction has committed: the file store is no part of it. */
export async function deleteJobs(transaction: Transaction, where: Prisma.JobWhereInput): Promise<string[]> {
  const jobs = await transaction.job.findMany({ where, select: { id: true } });
  await transaction.job.deleteMany({ where });
  return jobs.map(({ id }) => id);
}
