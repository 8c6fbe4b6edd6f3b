import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { decodeText, isGarbled } from "@stancebench/formats/bytes";
import { CORE_SCHEMA, load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { contradictions } from "./contradictions";
import { type TaskDefinition, taskFileSchema } from "./definition";

export const TASK_FILE = "task.yaml";
const MAX_YAML_BYTES = 2 ** 20;
const MAX_YAML_VALUES = 100_000;
const KEYS_OF_LABELS = new Set(["labels", "aliases", "abstain"]);
/** That of a metric's keys. The keys below it are a matrix's, which may be any word. */
const DEEPEST_KEY = 4;

/** YAML reads the labels `0` and `true` as a number and a boolean. Its aliases can also make a small file endless. */
function withLabelsAsText(document: unknown, path: string): unknown {
  let values = 0;
  function visit(value: unknown, isLabel: boolean, depth: number): unknown {
    if (++values > MAX_YAML_VALUES || depth > 20) throw new UsageError(`${path} is too large or too deeply nested.`);
    if (typeof value !== "object" || value === null) return isLabel && value !== null ? String(value) : value;
    if (Array.isArray(value)) return value.map((inner) => visit(inner, isLabel, depth + 1));
    const holdsLabels = (key: string): boolean => isLabel || (depth <= DEEPEST_KEY && KEYS_OF_LABELS.has(key));
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, visit(inner, holdsLabels(key), depth + 1)]),
    );
  }
  return visit(document, false, 0);
}

function refuse(path: string, faults: string[]): never {
  throw new UsageError([`${path} cannot be used:`, ...faults.map((fault) => `  ${fault}`)].join("\n"));
}

function plainFault({ code, input, expected }: z.core.$ZodRawIssue): string | undefined {
  if (code !== "invalid_type") return undefined;
  if (input === undefined || input === null) return "it is missing or empty";
  return expected === "string" && typeof input !== "object" ? `write ${input} in quotes` : undefined;
}

function checkSize(path: string, size: number): void {
  if (size > MAX_YAML_BYTES) refuse(path, ["it is larger than 1 MiB"]);
}

function readSmallFile(path: string): Uint8Array {
  checkSize(path, statSync(path).size);
  return readFileSync(path);
}

function parseYaml<T>(path: string, bytes: Uint8Array, schema: z.ZodType<T>): T {
  checkSize(path, bytes.length);
  const text = decodeText(bytes);
  if (isGarbled(bytes) || text.includes("\0")) refuse(path, ["it is not UTF-8: save it again in that encoding"]);
  let document: unknown;
  try {
    document = load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    refuse(path, [error.mark ? `line ${error.mark.line + 1}: ${error.reason}` : error.reason]);
  }
  if (document === undefined || document === null) refuse(path, ["it is empty"]);
  const parsed = schema.safeParse(withLabelsAsText(document, path), { error: plainFault });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join(".") || "top level"}: ${issue.message}`);
  return refuse(path, faults);
}

export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  return parseYaml(path, readSmallFile(path), schema);
}

/** `folder` is only named in messages, so it may lie inside an archive. */
export function parseTaskFile(folder: string, bytes: Uint8Array): TaskDefinition {
  const path = join(folder, TASK_FILE);
  const { formatVersion, ...described } = parseYaml(path, bytes, taskFileSchema);
  const task = { ...described, folder };
  const faults = contradictions(task);
  return faults.length > 0 ? refuse(path, faults) : task;
}

export function readTaskFolder(folder: string): TaskDefinition {
  return parseTaskFile(folder, readSmallFile(join(folder, TASK_FILE)));
}
