import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Failure } from "@stancebench/core/errors";
import type { LabelledItem } from "@stancebench/core/item";
import type { Progress } from "@stancebench/core/progress";
import { db } from "@stancebench/db/client";
import { listTasks } from "@stancebench/tasks/catalogue";
import { plainTask, type TaskDefinition } from "@stancebench/tasks/definition";
import { isAtHand, loadItems } from "@stancebench/tasks/items";
import { publishedResults } from "@stancebench/tasks/published";
import { referenceRuns } from "@stancebench/tasks/reference";
import { queueRanking } from "../boards/ranking-job";
import { replaceShippedReferences } from "../submissions/reference-rows";
import { storedItems } from "./gold-store";
import { installTask } from "./install";
import { phasesOf } from "./phases";

const PHASES = [
  { slug: "dev", title: "Development", splitName: "dev", board: "live", acceptsModels: true },
  { slug: "test", title: "Test", splitName: "test", board: "live", acceptsModels: true },
] as const;

/** A site that has had the data once keeps its task when the cache and the network are both gone. */
async function itemsOf(task: TaskDefinition, name: string, progress: Progress): Promise<LabelledItem[]> {
  const stored = await db().split.findUnique({ where: { taskId_name: { taskId: task.id, name } } });
  try {
    return await loadItems(task, name, { progress });
  } catch (error) {
    if (stored && error instanceof Failure) return storedItems(stored.goldId);
    throw error;
  }
}

/** Stores a built-in task's data, published results and baselines. */
export async function loadBuiltInTask(task: TaskDefinition, progress: Progress): Promise<void> {
  const splits = [];
  for (const name of task.splits) splits.push({ name, goldPublic: true, items: await itemsOf(task, name, progress) });
  const published = publishedResults(task);
  await installTask({ task: plainTask(task), builtIn: true, published, splits, phases: [...PHASES] });

  // In the order in which they were run, which a board's plot of progress then shows.
  const runs = referenceRuns(task).sort((a, b) => Date.parse(a.record.finishedAt) - Date.parse(b.record.finishedAt));
  const references = runs.flatMap(({ name, record, files }) =>
    files.map(({ split, path }) => {
      return { name, split, run: record, file: { name: basename(path), bytes: readFileSync(path) } };
    }),
  );
  for (const phase of await phasesOf(task.id)) {
    await replaceShippedReferences(
      phase,
      references.filter(({ split }) => split === phase.splitName),
    );
    await queueRanking(phase.id);
  }
}

async function loadOrExplain(task: TaskDefinition, progress: Progress): Promise<void> {
  try {
    await loadBuiltInTask(task, progress);
  } catch (error) {
    const { message } = error as Error;
    progress.note(`Could not load ${task.id}. ${message}`);
    const unavailable = error instanceof Failure ? message : "The site's log has the cause.";
    await db().task.updateMany({
      where: { id: task.id, state: "loading" },
      data: { state: "unavailable", unavailable },
    });
  }
}

/** Lists every built-in task on the site, as loading unless it is there already. */
export async function announceBuiltInTasks(): Promise<void> {
  const data = listTasks().map((task) => {
    return { id: task.id, definition: plainTask(task), builtIn: true, state: "loading" as const };
  });
  await db().task.createMany({ data, skipDuplicates: true });
}

/** Resolves once all that needs no network is loaded. Downloads go on behind it. */
export async function loadBuiltInTasks(progress: Progress): Promise<void> {
  await announceBuiltInTasks();
  await db().task.updateMany({ where: { state: "unavailable" }, data: { state: "loading", unavailable: null } });
  const distant: TaskDefinition[] = [];
  for (const task of listTasks()) {
    if (await isAtHand(task)) await loadOrExplain(task, progress);
    else distant.push(task);
  }
  void Promise.allSettled(distant.map((task) => loadOrExplain(task, progress)));
}
