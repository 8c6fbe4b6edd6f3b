import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileStore } from "@stancebench/competition/files/store";
import { archiveKey } from "@stancebench/competition/jobs/files";
import { storedItems } from "@stancebench/competition/tasks/gold-store";
import { phaseById } from "@stancebench/competition/tasks/phases";
import type { ModelRequest, ReferenceRequest } from "@stancebench/competition/views/job";
import { type LabelledItem, withoutLabels } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { Job } from "@stancebench/db/generated/client";
import type { JobInput, ModelInput, ReferenceInput } from "./child/protocol";

/** Checked here, so that damage in the store is never blamed on the model. */
async function fetchArchive(jobId: string, sha256: string, folder: string, signal: AbortSignal): Promise<string> {
  const store = fileStore();
  const content = await store.read(archiveKey(jobId));
  if (!content) throw new Error(`${store.location} lacks ${archiveKey(jobId)}.`);
  const hash = createHash("sha256");
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of content!) {
      hash.update(chunk);
      yield chunk;
    }
  }
  const path = join(folder, "archive");
  await writeFile(path, hashed(), { signal });
  if (hash.digest("hex") !== sha256) throw new Error(`${archiveKey(jobId)} in ${store.location} is not what was sent.`);
  return path;
}

async function modelInput(job: Job, folder: string, signal: AbortSignal): Promise<ModelInput> {
  const { source, spec } = job.request as ModelRequest;
  const { task, splitName, goldId } = (await phaseById(job.phaseId!))!;
  return {
    kind: "model",
    task,
    folder,
    source: "repo" in source ? source : { archive: await fetchArchive(job.id, source.sha256, folder, signal) },
    spec,
    split: splitName,
    items: (await storedItems(goldId)).map(withoutLabels),
  };
}

async function referenceInput(job: Job, folder: string): Promise<ReferenceInput> {
  const { definition, splits } = await db().task.findUniqueOrThrow({
    where: { id: job.taskId },
    select: { definition: true, splits: true },
  });
  // The job's process refuses a task that lacks one of them.
  const itemsOf = async (wanted: string): Promise<LabelledItem[]> => {
    const split = splits.find(({ name }) => name === wanted);
    return split ? storedItems(split.goldId) : [];
  };
  return {
    kind: "reference",
    task: definition as Task,
    folder,
    request: job.request as ReferenceRequest,
    train: await itemsOf("train"),
    dev: await itemsOf("dev"),
    test: (await itemsOf("test")).map(withoutLabels),
  };
}

/** Gathers, from the database and the file store, all that a job's process will need. */
export function prepareInput(job: Job, folder: string, signal: AbortSignal): Promise<JobInput> {
  return job.kind === "model" ? modelInput(job, folder, signal) : referenceInput(job, folder);
}
