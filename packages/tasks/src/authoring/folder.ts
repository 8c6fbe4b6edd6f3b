import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { namingPath } from "../atomic-write";
import type { LoadOptions } from "../cache";
import { plainTask, type TaskDefinition } from "../definition";
import { loadItems } from "../items";
import type { TaskData } from "./task-data";

export async function loadTaskData(definition: TaskDefinition, options: LoadOptions = {}): Promise<TaskData> {
  const splits: TaskData["splits"] = {};
  for (const split of definition.splits) splits[split] = await loadItems(definition, split, options);
  return { task: plainTask(definition), splits };
}

export function refuseUsedFolder(folder: string): void {
  if (!existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0)) return;
  throw new UsageError(`${folder} is there already. Choose another --out, or delete it.`);
}

/** The folder appears whole or not at all, and only its owner can enter it. It never replaces anything. */
export async function writeNewFolder(folder: string, files: readonly NamedBytes[]): Promise<void> {
  refuseUsedFolder(folder);
  await mkdir(dirname(resolve(folder)), { recursive: true });
  const partial = await mkdtemp(`${resolve(folder)}.partial-`);
  try {
    for (const { name, bytes } of files) {
      await mkdir(dirname(join(partial, name)), { recursive: true });
      await writeFile(join(partial, name), bytes, { flush: true });
    }
    if (existsSync(folder)) await rmdir(folder);
    await rename(partial, folder);
  } catch (error) {
    throw namingPath(folder, error);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}
