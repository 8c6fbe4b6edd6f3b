import { db } from "@stancebench/db/client";
import { fileStore, removeFolder } from "../files/store";

export function archiveKey(jobId: string): string {
  return `models/${jobId}`;
}

export function checkpointFolder(jobId: string): string {
  return `checkpoints/${jobId}/`;
}

/** A scored model is kept, like any upload, and so is all that a retry would need. */
export async function discardSpentFiles(jobId: string): Promise<void> {
  const job = await db().job.findUnique({ where: { id: jobId }, select: { kind: true, state: true, cause: true } });
  if (!job) return;
  const final = job.state === "cancelled" || job.cause === "request";
  if (job.kind === "model" && final) await fileStore().remove(archiveKey(jobId));
  if (job.kind === "reference" && (final || job.state === "succeeded")) {
    await removeFolder(fileStore(), checkpointFolder(jobId));
  }
}
