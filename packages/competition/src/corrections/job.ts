// New scores are written beside the old ones, which boards go on showing until one transaction changes the split's gold.
import type { Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { db, type Transaction } from "@stancebench/db/client";
import type { Correction } from "@stancebench/db/generated/client";
import { reviseBoards } from "../boards/ranking-job";
import { postAnnouncement } from "../hosting/announcements";
import { recorder } from "../hosting/audit";
import { lockTask } from "../locks";
import { awaitingScores, type RescoreTarget, rescore } from "../submissions/rescore";
import { storedGold } from "../tasks/gold-store";
import { movesBetween, readPlaces } from "./moves";

export const CORRECTION_JOB = "correct-gold";

/** A job works this long and then queues the next, so that other jobs get their turn. */
const SLICE_MS = 5_000;
/** Uploads wait while the last few submissions are scored, so the job ends however fast new ones arrive. */
const FINISHED_UNDER_LOCK = 20;

export async function queueCorrection(client: Transaction, id: string): Promise<void> {
  await client.$executeRaw`SELECT graphile_worker.add_job(
    ${CORRECTION_JOB}::text, json_build_object('id', ${id}::text), job_key => ${`${CORRECTION_JOB}:${id}`}::text
  )`;
}

/** For a runner that starts: the job of one that was killed is still locked. */
export async function resumeCorrections(): Promise<void> {
  const running = await db().correction.findMany({ where: { state: "running" }, select: { id: true } });
  for (const { id } of running) await queueCorrection(db(), id);
}

/** Absent for a split that is never scored. */
type Rescoring = (RescoreTarget & { signature: string }) | undefined;

async function rescoringOf({ taskId, splitName, toGoldId }: Correction): Promise<Rescoring> {
  const { signature } = await db().goldVersion.findUniqueOrThrow({
    where: { id: toGoldId },
    select: { signature: true },
  });
  if (!signature) return undefined;
  const where = { taskId_name: { taskId, name: splitName } };
  const { task, goldPublic } = await db().split.findUniqueOrThrow({ where, include: { task: true } });
  return { task: task.definition as Task, gold: await storedGold(toGoldId), hidden: !goldPublic, signature };
}

async function remaining(client: Transaction, correction: Correction, rescoring: Rescoring): Promise<string[]> {
  if (!rescoring) return [];
  const dropped = new Set(correction.dropped);
  const ids = await awaitingScores(client, correction.taskId, correction.splitName, rescoring.signature);
  return ids.filter((id) => !dropped.has(id));
}

async function switchGold(transaction: Transaction, { id, taskId }: Correction, rescoring: Rescoring): Promise<void> {
  await lockTask(transaction, taskId);
  const correction = await transaction.correction.findUnique({ where: { id, state: "running" } });
  if (!correction) return;
  const { splitName: name, toGoldId } = correction;
  const refused = rescoring
    ? await rescore(transaction, rescoring, await remaining(transaction, correction, rescoring))
    : [];
  const before = await readPlaces(transaction, taskId, name);
  await transaction.split.updateMany({ where: { taskId, name }, data: { goldId: toGoldId } });
  const moves = movesBetween(before, await readPlaces(transaction, taskId, name));
  await transaction.correction.updateMany({
    where: { id },
    data: { state: "applied", appliedAt: new Date(), moves, dropped: [...correction.dropped, ...refused] },
  });
  await reviseBoards(transaction, taskId);
  const reranked = counted(moves.filter(({ from, to }) => from?.rank !== to?.rank).length, "rank");
  await recorder(
    transaction,
    undefined,
    taskId,
  )("apply-correction", `Switched ${name} to its corrected labels: ${reranked} changed`);
  if ((await transaction.task.count({ where: { id: taskId, draft: true } })) > 0) return;
  const body = rescoring
    ? "Every submission has been scored again. There is no need to resubmit."
    : "Download the split again.";
  await postAnnouncement(transaction, taskId, { title: `The labels of ${name} have been corrected`, body });
}

/** Scores what it can in one slice of time, or makes the switch. What is done is in the database, so it resumes anywhere. */
export async function advanceCorrection(id: string, sliceMs: number = SLICE_MS): Promise<void> {
  const correction = await db().correction.findUnique({ where: { id, state: "running" } });
  if (!correction) return;
  const rescoring = await rescoringOf(correction);
  const ids = await remaining(db(), correction, rescoring);
  const refused = rescoring ? await rescore(db(), rescoring, ids, Date.now() + sliceMs) : [];
  const noted = await db().correction.update({
    where: { id },
    data: { dropped: [...new Set([...correction.dropped, ...refused])] },
  });
  const left = await remaining(db(), noted, rescoring);
  if (left.length > FINISHED_UNDER_LOCK) await queueCorrection(db(), id);
  else await db().$transaction((transaction) => switchGold(transaction, noted, rescoring));
}
