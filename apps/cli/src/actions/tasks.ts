import { isLowerBetter } from "@stancebench/core/metrics/definition";
import type { Subtask, Task } from "@stancebench/core/task";
import { formatCount } from "@stancebench/core/wording";
import { findTask, listTasks } from "@stancebench/tasks/catalogue";
import { plainTask, type TaskDefinition } from "@stancebench/tasks/definition";
import { isAtHand, loadItems } from "@stancebench/tasks/items";
import { printable, printResult } from "../terminal/print";
import { formatTable } from "../terminal/table";

interface TaskListing extends Task {
  /** Released items, by split. */
  items: Record<string, number>;
  /** Whether it loads with no network. */
  offline: boolean;
}

const PREDICTION_FILES = {
  table: "a table with an id column and a column for each subtask",
  "answer-json": "answer.json, or a table",
  lines: "a zip or folder of files with one label a line, or a table",
};

async function listingOf(task: TaskDefinition): Promise<TaskListing> {
  const { data } = task;
  const items: Record<string, number> = {};
  for (const split of task.splits) {
    items[split] = data.loader === "table" ? (await loadItems(task, split)).length : data.expected[split]!.items;
  }
  return { ...plainTask(task), items, offline: await isAtHand(task) };
}

function describeAll({ tasks }: { tasks: TaskListing[] }): string {
  const rows = tasks.map(({ id, subtasks, items, offline, sample }) => [
    id,
    subtasks.map((subtask) => `${subtask.id} (${subtask.metrics[0]!.id})`).join(", "),
    ...Object.values(items).map(formatCount),
    sample ? "model-written sample" : offline ? "on this machine" : "downloads on first use",
  ]);
  const table = formatTable(["task", "subtasks (ranking metric)", "train", "dev", "test", "data"], rows);
  return `${table}\n\nFor a task's labels, metrics and credit: stancebench tasks ID`;
}

function describeSubtask({ id, description, labels, metrics }: Subtask): string[] {
  const lines = metrics.map((metric) => {
    const explanation = metric.description || `${metric.title}${isLowerBetter(metric) ? " (lower is better)" : ""}`;
    return `  ${metric.id}: ${explanation}`;
  });
  return ["", `Subtask ${id}. ${description}`, `  labels: ${labels.join(", ")}`, ...lines];
}

function describeOne({ tasks }: { tasks: TaskListing[] }): string {
  const { id, title, summary, items, subtasks, predictionFormat, credit } = tasks[0]!;
  const sizes = Object.entries(items).map(([split, count]) => `${split} ${formatCount(count)}`);
  const lines = [
    `${title} (${id})`,
    summary,
    "",
    `Items: ${sizes.join(", ")}`,
    `Predictions: ${PREDICTION_FILES[predictionFormat.kind]}`,
    ...subtasks.flatMap(describeSubtask),
    ...(credit ? ["", `Credit: ${credit.citation} ${credit.url ?? ""}`, `Licence: ${credit.licence}`] : []),
  ];
  return lines.map((line) => printable(line.trimEnd())).join("\n");
}

export async function tasks(idOrFolder: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const chosen = idOrFolder ? [findTask(idOrFolder)] : listTasks();
  printResult({ tasks: await Promise.all(chosen.map(listingOf)) }, json, idOrFolder ? describeOne : describeAll);
}
