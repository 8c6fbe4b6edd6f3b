import { existsSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import type { LabelledItem } from "@stancebench/core/item";
import { describeSize, LOCAL_LIMITS } from "@stancebench/formats/limits";
import type { TableData, TaskDefinition } from "../definition";
import { BadTable } from "./cells";
import { loadTable } from "./table";

export async function loadFolderTable(task: TaskDefinition, data: TableData, split: string): Promise<LabelledItem[]> {
  const file = data.files[split]!;
  const path = join(task.folder, file);
  if (file.includes("\0") || !existsSync(path)) throw new BadTable(`${path} is missing, though task.yaml names it.`);
  // A task folder may come from a stranger, and must not publish other files of this machine.
  if (!realpathSync(path).startsWith(realpathSync(task.folder) + sep)) {
    throw new BadTable(`${file} lies outside the task's folder. Copy it into ${task.folder}.`);
  }
  const found = statSync(path);
  if (!found.isFile()) throw new BadTable(`${path} is not a file.`);
  if (found.size > LOCAL_LIMITS.uploadBytes) {
    throw new BadTable(`${path} has more than ${describeSize(LOCAL_LIMITS.uploadBytes)}, which is the limit.`);
  }
  return loadTable(task, data, { name: path, bytes: await readFile(path) }, LOCAL_LIMITS);
}
