import { db } from "@stancebench/db/client";
import type { Job } from "@stancebench/db/generated/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { pack, unpack } from "../packing";
import { submitHeld } from "../submissions/held";
import { addReference } from "../submissions/reference-rows";
import { phasesOf } from "../tasks/phases";
import type { ModelRequest } from "../views/job";
import { type Attempt, whileHeld } from "./attempts";
import { tellTeam } from "./log";

/** What a job's process makes: prediction files, and never a score. */
export interface JobResult {
  files: { split: string; name: string; base64: string }[];
  /** A reference run's name on the board, and its record. */
  reference?: { name: string; note: string; run: object };
}

function fileOf({ name, base64 }: JobResult["files"][number]): NamedBytes {
  return { name, bytes: Buffer.from(base64, "base64") };
}

/**
 * The step that makes a result the job's only one. From here on the job cannot be cancelled, and any later attempt
 * scores these files instead of making its own.
 */
export async function handIn(attempt: Attempt, result: JobResult): Promise<void> {
  await db().job.updateMany({ where: { ...whileHeld(attempt), result: null }, data: { result: pack(result) } });
}

async function submitModelResult(job: Job, { files }: JobResult): Promise<string[]> {
  const { description = job.title } = job.request as ModelRequest;
  const stored = await submitHeld(job.id, { file: fileOf(files[0]!), description, userId: job.userId ?? undefined });
  if (stored && "problems" in stored) throw new Error(`The predictions were refused. ${stored.problems[0]!.message}`);
  if ((await db().submission.count({ where: { id: job.id } })) === 0)
    throw new Error("The job's place in the quota is gone.");
  return [job.id];
}

async function submitReferenceResult(job: Job, { files, reference }: JobResult): Promise<string[]> {
  const ids: string[] = [];
  for (const phase of await phasesOf(job.taskId)) {
    const file = files.find(({ split }) => split === phase.splitName);
    if (file) ids.push(await addReference(phase, { ...reference!, file: fileOf(file) }));
  }
  return ids;
}

/** Takes what was handed in along the road of any upload. Doing so again adds nothing. */
export async function scoreResult(attempt: Attempt): Promise<void> {
  const job = await db().job.findFirst({ where: whileHeld(attempt) });
  if (!job) return;
  const submit = job.kind === "model" ? submitModelResult : submitReferenceResult;
  const submissions = await submit(job, unpack<JobResult>(job.result!));
  await db().$transaction(async (transaction) => {
    const done = { submissions, result: null, checkpoint: [], step: null, percent: null, finishedAt: new Date() };
    const { count } = await transaction.job.updateMany({
      where: whileHeld(attempt),
      data: { state: "succeeded", ...done },
    });
    if (count > 0) await tellTeam(transaction, job.id, "The predictions are submitted.");
  });
}
