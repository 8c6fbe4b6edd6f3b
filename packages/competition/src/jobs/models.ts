import { createHash, randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import { checkModelSpec, fieldsOf, MODEL_LIMITS, type ModelSpec } from "@stancebench/core/model-spec";
import { db } from "@stancebench/db/client";
import { describeSize } from "@stancebench/formats/limits";
import { Refused } from "@stancebench/formats/refused";
import { pinModel } from "@stancebench/tasks/hub/pin";
import { chooseTeam } from "../entries/choose-team";
import { Forbidden } from "../errors";
import { fileStore } from "../files/store";
import { holdPlace } from "../submissions/held";
import { loggingRefusal, sentWithoutFile } from "../submissions/refusals";
import { storedItems } from "../tasks/gold-store";
import type { Phase } from "../tasks/phases";
import { oneLine, typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { JobView, ModelRequest } from "../views/job";
import { archiveKey } from "./files";
import { requireRoom } from "./model-limits";
import { getJob } from "./read";
import { issueTicket } from "./tickets";

export interface ModelEntry {
  spec: ModelSpec;
  teamId?: string;
  description?: string;
}

export interface Archive {
  name: string;
  /** As its sender declares it. */
  bytes?: number;
  content: AsyncIterable<Uint8Array>;
}

const LOGGED_NAME = "(a model)";
const TRIAL_OVER = new Error("The place was only tried.");

function descriptionOf({ description = "" }: ModelEntry): string | undefined {
  return typedLine(description, "A description", { max: 500 }) || undefined;
}

function requireSize(bytes: number): void {
  if (bytes <= MODEL_LIMITS.bytes) return;
  throw new Refused(
    "too-large",
    `The archive has more than ${describeSize(MODEL_LIMITS.bytes)}, which is the limit. Leave out checkpoints and optimiser state.`,
  );
}

/** Refuses all that can be refused before a large upload, and takes no place in the quota. */
async function requireAcceptable(phase: Phase, teamId: string, entry: ModelEntry): Promise<void> {
  if (!phase.acceptsModels) throw new Forbidden("This phase takes prediction files, and no models.");
  await holdPlace(phase, { id: randomUUID(), teamId, arrivedAt: new Date() }, async (transaction) => {
    await requireRoom(transaction, phase, teamId);
    throw TRIAL_OVER;
  }).catch((error) => {
    if (error !== TRIAL_OVER) throw error;
  });
  descriptionOf(entry);
  checkModelSpec(phase.task, entry.spec, fieldsOf(await storedItems(phase.goldId)));
}

/** Its refusals are logged like an upload's, since the site and the command send no archive after one. */
export async function checkModel(viewer: Viewer, phase: Phase, entry: ModelEntry): Promise<void> {
  const teamId = chooseTeam(viewer, entry.teamId).id;
  await loggingRefusal(phase, sentWithoutFile(teamId, LOGGED_NAME), () => requireAcceptable(phase, teamId, entry));
}

async function receive(id: string, archive: Archive): Promise<ModelRequest["source"]> {
  requireSize(archive.bytes ?? 0);
  const hash = createHash("sha256");
  let bytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of archive.content) {
      bytes += chunk.length;
      requireSize(bytes);
      hash.update(chunk);
      yield chunk;
    }
    if (bytes === 0)
      throw new UsageError("There is no model. Send an archive as the request's body, or give a hub id.");
  }
  await fileStore().write(archiveKey(id), measured());
  return { archive: oneLine(archive.name.slice(-200)) || "model", bytes, sha256: hash.digest("hex") };
}

async function queueModel(
  phase: Phase,
  { teamId, userId }: { teamId: string; userId?: string },
  entry: ModelEntry,
  model: string | Archive,
): Promise<string> {
  await requireAcceptable(phase, teamId, entry);
  const id = randomUUID();
  const askedAt = new Date();
  const source = typeof model === "string" ? await pinModel(model) : await receive(id, model);
  const arrivedAt = "repo" in source ? askedAt : new Date();
  const title = "repo" in source ? `${source.repo}@${source.commit.slice(0, 7)}` : source.archive;
  const request: ModelRequest = { source, spec: entry.spec, description: descriptionOf(entry) };
  try {
    await holdPlace(phase, { id, teamId, arrivedAt }, async (transaction) => {
      await requireRoom(transaction, phase, teamId);
      const owner = { taskId: phase.taskId, phaseId: phase.id, teamId, userId };
      await transaction.job.create({
        data: { id, kind: "model", lane: "model", ...owner, title, request, createdAt: arrivedAt },
      });
      await issueTicket(transaction, id);
    });
  } catch (error) {
    // The transaction may have committed though its answer was lost.
    if ("archive" in source && (await db().job.count({ where: { id } })) === 0)
      await fileStore().remove(archiveKey(id));
    throw error;
  }
  return id;
}

/** Queues a model, by hub id or as an archive. It counts from when its last byte arrived, however long it waits. */
export async function submitModel(
  viewer: Viewer,
  phase: Phase,
  entry: ModelEntry,
  model: string | Archive,
): Promise<JobView> {
  const sender = { teamId: chooseTeam(viewer, entry.teamId).id, userId: viewer.user?.id };
  const sent = sentWithoutFile(sender.teamId, LOGGED_NAME);
  const id = await loggingRefusal(phase, sent, () => queueModel(phase, sender, entry, model));
  return (await getJob(viewer, id))!;
}

/** The archive that was sent, unless it was refused or cancelled. */
export async function modelArchive(viewer: Viewer, jobId: string): Promise<Archive | undefined> {
  const source = (await getJob(viewer, jobId))?.model?.source;
  if (!source || "repo" in source) return undefined;
  const content = await fileStore().read(archiveKey(jobId));
  return content && { name: source.archive, bytes: source.bytes, content };
}
