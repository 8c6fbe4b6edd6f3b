import { join } from "node:path";
import type { LabelledItem } from "@stancebench/core/item";
import { type Task, taskSchema } from "@stancebench/core/task";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import * as z from "zod";
import { RUN_AGAIN, readOrAdvise } from "./read-or-advise";

export const RUN_TASK_FILE = "task.json";

const runTaskSchema = z.object({
  formatVersion: z.literal(1),
  task: taskSchema,
  /** The fields that the training items had. */
  fields: z.array(z.string()),
});

export type RunTask = z.infer<typeof runTaskSchema>;

/** Lets a run label new texts when the task's folder and data are no longer at hand. */
export function saveRunTask(folder: string, task: Task, train: readonly LabelledItem[]): Promise<void> {
  const fields = [...new Set(train.flatMap((item) => Object.keys(item.fields)))];
  const saved: RunTask = { formatVersion: 1, task, fields };
  return writeAtomically(join(folder, RUN_TASK_FILE), JSON.stringify(saved, null, 2));
}

export function readRunTask(folder: string): RunTask {
  return readOrAdvise(join(folder, RUN_TASK_FILE), runTaskSchema, RUN_AGAIN);
}
