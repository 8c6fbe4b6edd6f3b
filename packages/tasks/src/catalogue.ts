import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { installedPath } from "@stancebench/settings/installation";
import type { TaskDefinition } from "./definition";
import { readTaskFolder, TASK_FILE } from "./task-file";

const BUILT_IN = ["rumoureval2019", "smm4h2022", "tweeteval-stance", "sample-rumours", "sample-mandates"];

/** The built-in tasks, real ones first. */
export function listTasks(): TaskDefinition[] {
  return BUILT_IN.map(findTask);
}

/** A built-in task's id wins over a folder of that name; `./name` means the folder. */
export function findTask(idOrFolder: string): TaskDefinition {
  if (BUILT_IN.includes(idOrFolder)) return readTaskFolder(installedPath("datasets", idOrFolder));
  const folder = resolve(basename(idOrFolder) === TASK_FILE ? dirname(idOrFolder) : idOrFolder);
  if (existsSync(join(folder, TASK_FILE))) return readTaskFolder(folder);
  throw new UsageError(
    `There is no task "${idOrFolder}". Choose ${listed(BUILT_IN, "or")}, or give a folder that holds a ${TASK_FILE}.`,
  );
}
