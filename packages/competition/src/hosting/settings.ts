import { UsageError } from "@stancebench/core/errors";
import type { Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import type { Transaction } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { reviseBoards } from "../boards/ranking-job";
import { deleteJobs, discardFiles } from "../jobs/files";
import { parseInput, typedLine, typedText } from "../typed-text";
import type { Viewer } from "../viewer";
import { type TaskChanges, taskChangesSchema } from "../views/hosting";
import { describeChanges } from "./audit";
import { organise, refuseBuiltIn } from "./authority";

const MAX_MARKDOWN = 100_000;

/** Wording and the rules of entry. Labels and metrics are fixed, since scores depend on them. */
export function updateTask(viewer: Viewer, taskId: string, input: TaskChanges): Promise<void> {
  return organise(viewer, taskId, async (transaction, record, row) => {
    refuseBuiltIn(row);
    const old = row.definition as Task;
    const {
      title = old.title,
      summary = old.summary,
      description = old.description,
      terms = row.terms,
      ...rest
    } = parseInput(taskChangesSchema, input);
    const wording = {
      title: typedLine(title, "A title", { min: 1, max: 200 }),
      summary: typedLine(summary, "A summary", { max: 1_000 }),
      description: typedText(description, "A description", { max: MAX_MARKDOWN }),
    };
    const rules = { ...rest, terms: typedText(terms ?? "", "The terms", { max: MAX_MARKDOWN }) || null };
    const changes = describeChanges({ ...old, ...row }, { ...wording, ...rules });
    if (!changes) return;
    await transaction.task.updateMany({
      where: { id: taskId },
      data: { definition: { ...old, ...wording }, ...rules },
    });
    await record("update-task", `Changed the task. ${changes}`);
  });
}

/** Deletes submissions, and the files that no other submission has. */
export async function deleteSubmissions(transaction: Transaction, where: Prisma.SubmissionWhereInput): Promise<number> {
  const files = await transaction.submission.findMany({ where, select: { uploadDigest: true } });
  await transaction.submission.deleteMany({ where });
  const digest = { in: files.map(({ uploadDigest }) => uploadDigest) };
  await transaction.upload.deleteMany({ where: { digest, submissions: { none: {} } } });
  return files.length;
}

/** Shows a draft to everyone. What teams did while trying it is cleared away, and its baselines stay. */
export function openTask(viewer: Viewer, taskId: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record, { draft }) => {
    if (!draft) return [];
    const trial = { phase: { taskId }, team: { kind: "team" } } as const;
    // Before their places in the quota, which is the order in which a runner locks the two.
    const jobs = await deleteJobs(transaction, { taskId, kind: "model" });
    const cleared = await deleteSubmissions(transaction, trial);
    await transaction.charge.deleteMany({ where: trial });
    await transaction.refusal.deleteMany({ where: trial });
    await transaction.allowance.deleteMany({ where: trial });
    await transaction.registration.deleteMany({ where: { taskId, team: trial.team } });
    // A rehearsed publication must not carry over.
    await transaction.phase.updateMany({ where: { taskId }, data: { publishedAt: null } });
    await transaction.task.updateMany({ where: { id: taskId }, data: { draft: false } });
    await reviseBoards(transaction, taskId);
    await record("open-task", `Opened the task, and cleared ${counted(cleared, "trial submission")}`);
    return jobs;
  }).then(discardFiles);
}

export function deleteDraft(viewer: Viewer, taskId: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, _record, { draft }) => {
    if (!draft) throw new UsageError("Only a draft can be deleted: an open task holds its teams' results.");
    await deleteSubmissions(transaction, { phase: { taskId } });
    const jobs = await deleteJobs(transaction, { taskId });
    await transaction.phase.deleteMany({ where: { taskId } });
    await transaction.task.deleteMany({ where: { id: taskId } });
    await transaction.goldVersion.deleteMany({ where: { taskId } });
    return jobs;
  }).then(discardFiles);
}
