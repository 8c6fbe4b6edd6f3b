import { UsageError } from "@stancebench/core/errors";
import { isLabelled } from "@stancebench/core/item";
import { hiddenSplitsOf, slug } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { readBundle } from "@stancebench/tasks/authoring/bundle";
import { checkTask } from "@stancebench/tasks/authoring/checks/check";
import { withSafeOrder } from "@stancebench/tasks/authoring/checks/leaks";
import { type Creation, createTask } from "@stancebench/tasks/authoring/create";
import { type Finding, hasErrors } from "@stancebench/tasks/authoring/findings";
import { type Inspection, inspectTables } from "@stancebench/tasks/authoring/inspect";
import { outlineOf } from "@stancebench/tasks/authoring/outline";
import { readSourceTables } from "@stancebench/tasks/authoring/source-tables";
import { TABLE_LIMITS, type TaskData } from "@stancebench/tasks/authoring/task-data";
import type { Cells } from "@stancebench/tasks/loaders/cells";
import { requirePerson, viewerOf } from "../accounts/viewers";
import { Forbidden, Unavailable } from "../errors";
import { hostTask, RESERVED_IDS } from "../hosting/create";
import { startReferenceRun } from "../jobs/references";
import type { Viewer } from "../viewer";
import type { DraftReport } from "../views/authoring";
import { firstPhases } from "./first-phases";

const MOST_TABLES = 20;

export function mayCreateTasks({ organiser, viaToken }: Viewer): boolean {
  return organiser && !viaToken;
}

export function requireCreator(viewer: Viewer): void {
  requirePerson(viewer);
  if (!mayCreateTasks(viewer)) throw new Forbidden("Only an organiser of this site can create a task.");
}

function readTables(viewer: Viewer, files: readonly NamedBytes[]): Promise<Cells[]> {
  requireCreator(viewer);
  if (files.length === 0 || files.length > MOST_TABLES) throw new UsageError(`Send from 1 to ${MOST_TABLES} tables.`);
  return readSourceTables(files, TABLE_LIMITS);
}

/** Nothing is stored until the task is made: the tables come again with each step. */
export async function inspectUpload(viewer: Viewer, files: readonly NamedBytes[]): Promise<Inspection> {
  return inspectTables(await readTables(viewer, files));
}

async function siteFindings(data: TaskData): Promise<Finding[]> {
  const { id } = data.task;
  const findings: Finding[] = [];
  if (RESERVED_IDS.includes(id) || (await db().task.count({ where: { id } })) > 0) {
    findings.push({
      severity: "error",
      code: "bad-choice",
      choice: "id",
      message: `The id "${id}" is taken on this site. Choose another.`,
    });
  }
  if (firstPhases(data).length === 0) {
    findings.push({
      severity: "error",
      code: "no-gold",
      message: "No split but train has labels, so nothing could be scored. Export the task with its gold.",
    });
  }
  return findings;
}

/** A site that has never had a runner gets no baselines. Its organiser can start them later. */
async function queueBaselines(creator: Viewer, { task, splits }: TaskData): Promise<void> {
  if (!["train", "dev", "test"].every((split) => splits[split]?.some(isLabelled))) return;
  try {
    for (const system of ["majority", "tfidf"]) await startReferenceRun(creator, task.id, { system, preset: "cpu" });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
  }
}

async function settle(viewer: Viewer, { data, findings: earlier }: Creation, checkOnly: boolean): Promise<DraftReport> {
  const findings = [...(data ? await siteFindings(data) : []), ...earlier];
  if (!data || hasErrors(findings)) return { findings };
  const outline = outlineOf(data);
  if (checkOnly) return { findings, outline };
  const { task, splits } = data;
  const hidden = hiddenSplitsOf(task);
  await hostTask(viewer, {
    task,
    splits: task.splits.map((name) => ({ name, goldPublic: !hidden.includes(name), items: splits[name]! })),
    phases: firstPhases(data),
  });
  await queueBaselines(await viewerOf(viewer.user!.id), data);
  return { findings, outline, url: `/tasks/${task.id}/console` };
}

/** Makes a draft of labelled tables, with the viewer as its organiser. */
export async function createDraft(
  viewer: Viewer,
  { files, choices, checkOnly }: { files: readonly NamedBytes[]; choices: unknown; checkOnly: boolean },
): Promise<DraftReport> {
  return settle(viewer, await createTask(await readTables(viewer, files), choices), checkOnly);
}

/** Makes a draft of an exported task, under another `id` if one is given. */
export async function importDraft(
  viewer: Viewer,
  { files, id, checkOnly }: { files: readonly NamedBytes[]; id?: string; checkOnly: boolean },
): Promise<DraftReport> {
  requireCreator(viewer);
  if (files.length !== 1) throw new UsageError("Send one zip of a task folder.");
  if (id !== undefined && !slug.safeParse(id).success)
    throw new UsageError("An id has up to 64 lower-case letters, digits, - and _.");
  const { task, splits } = withSafeOrder(await readBundle(files[0]!, TABLE_LIMITS));
  const data = { task: { ...task, id: id ?? task.id }, splits };
  return settle(viewer, { data, findings: await checkTask(data) }, checkOnly);
}
