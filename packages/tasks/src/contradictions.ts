import { fieldsInUse } from "@stancebench/core/gold";
import { type Metric, pointsOf } from "@stancebench/core/metrics/definition";
import type { Subtask, Task } from "@stancebench/core/task";
import { labelKey } from "@stancebench/formats/predictions/labels";
import { nameKey } from "@stancebench/formats/predictions/names";
import type { TableData, TaskDefinition } from "./definition";

/** The confusion matrix, and with it the cost of every resample, grows with their square. */
export const MAX_TASK_LABELS = 200;

function repeated(what: string, names: readonly string[], keyOf = (name: string): string => name): string[] {
  const seen = new Set<string>();
  const again = names.filter((name) => seen.size === seen.add(keyOf(name)).size);
  return again.map((name) => `the ${what} "${name}" is listed twice`);
}

function labelsNamedBy(metric: Metric): string[] {
  if (metric.kind === "f1") return metric.labels;
  if (metric.kind !== "matrix") return [];
  return Object.entries(metric.matrix).flatMap(([gold, row]) => [gold, ...Object.keys(row)]);
}

/** A share of the most that could be earned needs that most to be positive, whichever items are scored. */
function hasNoBest(metric: Metric, labels: readonly string[]): boolean {
  if (metric.kind !== "matrix") return false;
  const best = pointsOf(metric.matrix, labels).map((row) => Math.max(...row));
  return best.some((points) => points < 0) || best.every((points) => points === 0);
}

export function subtaskFaults({ id, labels, aliases, confidence, groupBy, metrics }: Subtask): string[] {
  if (labels.length > MAX_TASK_LABELS) return [`subtask ${id}: it has more than ${MAX_TASK_LABELS} labels`];
  const named = new Set([
    ...Object.values(aliases),
    ...(confidence ? [confidence.abstain] : []),
    ...metrics.flatMap(labelsNamedBy),
  ]);
  const metricIds = metrics.map((metric) => metric.id);
  const faults = [
    ...repeated("label", [...labels, ...Object.keys(aliases)], labelKey),
    ...repeated("metric", metricIds),
    ...metrics.flatMap((metric) => (metric.kind === "f1" ? repeated("F1 label", metric.labels) : [])),
    ...[...named].filter((label) => !labels.includes(label)).map((label) => `"${label}" is not one of its labels`),
  ];
  if (labels.some((label) => labelKey(label) === "")) faults.push("a label is blank");
  if (!groupBy && metrics.some((metric) => metric.perGroup)) faults.push("a perGroup metric needs groupBy");
  if (!confidence && metrics.some((metric) => metric.kind === "rmse")) faults.push("rmse needs confidence");
  if (metrics.some((metric) => hasNoBest(metric, labels))) {
    faults.push("a score matrix must give points for some answer, and at least 0 for each label's best answer");
  }
  return faults.map((fault) => `subtask ${id}: ${fault}`);
}

/** The header that a task folder's tables have for `id`, `text`, a subtask or a field. */
export function headerOf({ columns }: TableData, name: string): string {
  return Object.hasOwn(columns, name) ? columns[name]! : name;
}

function releasedSecrets(task: Task, data: TableData): string[] {
  const ids = task.subtasks.map(({ id }) => id);
  const implied = ["claim", "thread", "parent", "length", "depth"].filter((name) => !ids.includes(name));
  const fields = [...task.subtasks.flatMap((subtask) => fieldsInUse(task, subtask)), ...data.fields, ...implied];
  const released = new Set(["id", "text", ...fields].map((name) => nameKey(headerOf(data, name))));
  const secret = [...ids.map((id) => headerOf(data, id)), data.partColumn, data.sourceIdColumn];
  return secret
    .filter((header) => header !== undefined && released.has(nameKey(header)))
    .map((header) => `the column "${header}" is secret and also a field, so gold would be released with each item`);
}

/** What the schema cannot see: one part of a task.yaml that contradicts another. */
export function contradictions(task: TaskDefinition): string[] {
  const { splits, hiddenSplits = [], subtasks, data } = task;
  const [key, bySplit] = data.loader === "table" ? ["files", data.files] : ["expected", data.expected];
  const subtaskIds = subtasks.map((subtask) => subtask.id);
  return [
    ...(data.loader === "table" ? releasedSecrets(task, data) : []),
    ...repeated("split", splits),
    ...repeated("subtask", subtaskIds, nameKey),
    ...subtasks.flatMap(subtaskFaults),
    ...hiddenSplits.filter((split) => !splits.includes(split)).map((split) => `the hidden split ${split} is no split`),
    ...splits.filter((split) => !Object.hasOwn(bySplit, split)).map((split) => `data.${key} lacks the split ${split}`),
  ];
}
