import { UsageError } from "@stancebench/core/errors";
import { counted } from "@stancebench/core/wording";
import type { Transaction } from "@stancebench/db/client";
import { reviseBoards } from "../boards/ranking-job";
import { type Phase, phasesOf } from "../tasks/phases";
import { chooseSplit, splitsOf } from "../tasks/splits";
import { inUtc } from "../typed-text";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import { isPublished } from "../visibility";
import { organise, refuseBuiltIn } from "./authority";
import { isContest } from "./known-labels";
import { organisePhase } from "./phases";

async function requireClosed(transaction: Transaction, { id, title, closesAt }: Phase): Promise<void> {
  const now = new Date();
  const why = "Its labels would be given away while teams can still submit.";
  if (!closesAt) throw new UsageError(`The phase "${title}" has no deadline. ${why} Close it first.`);
  if (closesAt > now)
    throw new UsageError(`The phase "${title}" runs until ${inUtc(closesAt)}. ${why} Wait, or close it.`);
  const extension = await transaction.allowance.findFirst({
    where: { phaseId: id, closesAt: { gt: now } },
    include: { team: true },
  });
  if (!extension) return;
  const until = `${extension.team.name} has until ${inUtc(extension.closesAt!)} in the phase "${title}".`;
  throw new UsageError(`${until} ${why} Wait, or end the extension.`);
}

async function requireContestsOver(transaction: Transaction, taskId: string, splitName: string): Promise<void> {
  const phases = await phasesOf(taskId, transaction);
  const revealed = phases.some((phase) => phase.splitName === splitName && (phase.goldPublic || isPublished(phase)));
  for (const phase of revealed ? [] : phases) {
    if (phase.splitName === splitName && isContest(phase)) await requireClosed(transaction, phase);
  }
}

/** Final ranks should not move after they are announced. */
async function requireSettled(transaction: Transaction, { id, taskId, splitName }: Phase): Promise<void> {
  if ((await transaction.correction.count({ where: { taskId, splitName, state: "running" } })) > 0) {
    throw new UsageError(`A correction of ${splitName} is under way. Wait for it to end, or cancel it.`);
  }
  const waiting = await transaction.job.count({
    where: { phaseId: id, kind: "model", state: { in: ["queued", "running"] } },
  });
  if (waiting > 0) {
    throw new UsageError(
      `${counted(waiting, "model that came in time is", "models that came in time are")} still to be scored. Wait, or cancel the jobs.`,
    );
  }
}

/** Shows everyone the phase's whole board, its private part and its analysis, which gives its labels away. */
export function publishPhase(viewer: Viewer, address: PhaseAddress): Promise<void> {
  return organisePhase(viewer, address, async (transaction, record, phase) => {
    if (isPublished(phase)) return;
    if (!phase.draft) {
      await requireClosed(transaction, phase);
      await requireContestsOver(transaction, phase.taskId, phase.splitName);
      await requireSettled(transaction, phase);
      const where = { taskId: phase.taskId, name: phase.splitName, goldPublic: false };
      await transaction.split.updateMany({ where, data: { revealed: true } });
    }
    await transaction.phase.updateMany({ where: { id: phase.id }, data: { publishedAt: new Date() } });
    await record("publish", `Published the results of the phase ${phase.slug}`);
  });
}

export function unpublishPhase(viewer: Viewer, address: PhaseAddress): Promise<void> {
  return organisePhase(viewer, address, async (transaction, record, phase) => {
    if (!isPublished(phase)) return;
    await transaction.phase.updateMany({ where: { id: phase.id }, data: { publishedAt: null } });
    await record("unpublish", `Hid the results of the phase ${phase.slug} again`);
  });
}

/** Puts a split's labels in its download, for good. */
export function releaseGold(viewer: Viewer, taskId: string, name: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record, task) => {
    refuseBuiltIn(task);
    if (chooseSplit(await splitsOf(taskId, transaction), name).goldPublic) return;
    await requireContestsOver(transaction, taskId, name);
    await transaction.split.updateMany({ where: { taskId, name }, data: { goldPublic: true, revealed: true } });
    await reviseBoards(transaction, taskId);
    await record("release-gold", `Released the labels of ${name}`);
  });
}
