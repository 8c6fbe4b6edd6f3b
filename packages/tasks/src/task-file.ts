import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { fieldsInUse } from "@stancebench/core/gold";
import type { Subtask } from "@stancebench/core/task";
import { CORE_SCHEMA, load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { type TaskDefinition, taskFileSchema } from "./definition";

export const TASK_FILE = "task.yaml";
const MAX_YAML_BYTES = 2 ** 20;
const MAX_YAML_VALUES = 100_000;
const KEYS_OF_LABELS = new Set(["labels", "aliases", "abstain"]);

/** YAML reads the labels `0` and `true` as a number and a boolean. Its aliases can also make a small file endless. */
function withLabelsAsText(document: unknown, path: string): unknown {
  let values = 0;
  function visit(value: unknown, isLabel: boolean, depth: number): unknown {
    if (++values > MAX_YAML_VALUES || depth > 20) throw new UsageError(`${path} is too large or too deeply nested.`);
    if (typeof value !== "object" || value === null) return isLabel && value !== null ? String(value) : value;
    if (Array.isArray(value)) return value.map((inner) => visit(inner, isLabel, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, visit(inner, isLabel || KEYS_OF_LABELS.has(key), depth + 1)]),
    );
  }
  return visit(document, false, 0);
}

function refuse(path: string, faults: string[]): never {
  throw new UsageError([`${path} cannot be used:`, ...faults.map((fault) => `  ${fault}`)].join("\n"));
}

export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  if (statSync(path).size > MAX_YAML_BYTES) refuse(path, ["it is larger than 1 MiB"]);
  const text = readFileSync(path, "utf8");
  if (/[\0\uFFFD]/.test(text)) refuse(path, ["it is not UTF-8: save it again in that encoding"]);
  let document: unknown;
  try {
    document = load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    refuse(path, [error.mark ? `line ${error.mark.line + 1}: ${error.reason}` : error.reason]);
  }
  const parsed = schema.safeParse(withLabelsAsText(document, path));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join(".") || "top level"}: ${issue.message}`);
  return refuse(path, faults);
}

function repeated(what: string, names: string[]): string[] {
  return names.filter((name, at) => names.indexOf(name) < at).map((name) => `the ${what} "${name}" is listed twice`);
}

function subtaskFaults({ id, labels, aliases, confidence, groupBy, metrics }: Subtask): string[] {
  const named = [
    ...Object.values(aliases),
    ...(confidence ? [confidence.abstain] : []),
    ...metrics.flatMap((metric) => (metric.kind === "f1" ? metric.labels : [])),
  ];
  const folded = labels.map((label) => label.toLowerCase());
  const metricIds = metrics.map((metric) => metric.id);
  const faults = [
    ...repeated("label", folded),
    ...repeated("metric", metricIds),
    ...named.filter((label) => !labels.includes(label)).map((label) => `"${label}" is not one of its labels`),
  ];
  if (!groupBy && metrics.some((metric) => metric.perGroup)) faults.push("a perGroup metric needs groupBy");
  if (!confidence && metrics.some((metric) => metric.kind === "rmse")) faults.push("rmse needs confidence");
  return faults.map((fault) => `subtask ${id}: ${fault}`);
}

/** What the schema cannot see: one part of the file that contradicts another. */
function contradictions(task: TaskDefinition): string[] {
  const { splits, subtasks, data } = task;
  const [key, bySplit] = data.loader === "table" ? ["files", data.files] : ["expected", data.expected];
  const subtaskIds = subtasks.map((subtask) => subtask.id);
  const fields = [
    ...subtasks.flatMap((subtask) => fieldsInUse(task, subtask)),
    ...("fields" in data ? data.fields : []),
  ];
  const released = subtaskIds.filter((id) => ["id", "text", ...fields].some((name) => name.toLowerCase() === id));
  return [
    ...released.map((id) => `"${id}" is a subtask and a field, so its gold would be released with each item`),
    ...repeated("split", splits),
    ...repeated("subtask", subtaskIds),
    ...subtasks.flatMap(subtaskFaults),
    ...splits.filter((split) => !Object.hasOwn(bySplit, split)).map((split) => `data.${key} lacks the split ${split}`),
  ];
}

export function readTaskFolder(folder: string): TaskDefinition {
  const path = join(folder, TASK_FILE);
  const { formatVersion, ...described } = readYaml(path, taskFileSchema);
  const task = { ...described, folder };
  const faults = contradictions(task);
  return faults.length > 0 ? refuse(path, faults) : task;
}
