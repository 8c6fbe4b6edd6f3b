import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import type { Task } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { readSettings, type Settings } from "@stancebench/settings/settings";

export interface LoadOptions {
  progress?: Progress;
  /** From the environment by default. */
  settings?: Pick<Settings, "cache" | "mirror">;
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

export function checkSplit({ id, splits }: Task, split: string): void {
  if (!splits.includes(split)) throw new UsageError(`${id} has no split "${split}". Choose ${listed(splits, "or")}.`);
}

/** An entry is named after a digest of all that it depends on, so it is never stale. */
export function cachePath(task: Task, name: string, digest: string, { settings }: LoadOptions): string {
  return join((settings ?? readSettings()).cache, "datasets", task.id, `${name}-${digest.slice(0, 16)}.json`);
}

/** A missing or damaged entry is simply made again. */
export function readCached<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8")) as T;
  } catch {
    return undefined;
  }
}
