import { isLabelled, type LabelledItem } from "@stancebench/core/item";
import { hiddenSplitsOf, type Subtask, taskSchema } from "@stancebench/core/task";
import * as z from "zod";
import { fieldNamesOf } from "../export/flat-table";
import type { TaskData } from "./task-data";

/** A task's make-up. It counts gold labels, so it is for the organiser alone. */
export const outlineSchema = z.object({
  task: taskSchema,
  /** The columns that teams get for a hidden split. */
  released: z.array(z.string()),
  splits: z.array(
    z.object({
      id: z.string(),
      hidden: z.boolean(),
      /** Whether the organiser's own ids were replaced. */
      newIds: z.boolean(),
      items: z.int(),
      scored: z.int(),
      /** Of the scored items. */
      private: z.int(),
      /** By subtask, in the order of its labels. */
      labels: z.record(z.string(), z.array(z.int())),
    }),
  ),
});

export type Outline = z.infer<typeof outlineSchema>;

export function labelCounts({ id, labels }: Subtask, items: readonly LabelledItem[]): number[] {
  const counts = new Map<string | undefined, number>();
  for (const item of items) counts.set(item.labels[id], (counts.get(item.labels[id]) ?? 0) + 1);
  return labels.map((label) => counts.get(label) ?? 0);
}

export function outlineOf({ task, splits }: TaskData): Outline {
  return {
    task,
    released: ["id", ...fieldNamesOf(Object.values(splits).flat()), "text"],
    splits: task.splits.map((id) => {
      const items = splits[id]!;
      return {
        id,
        hidden: hiddenSplitsOf(task).includes(id),
        newIds: items.some(({ sourceId }) => sourceId),
        items: items.length,
        scored: items.filter(isLabelled).length,
        private: items.filter(({ part }) => part === "private").length,
        labels: Object.fromEntries(task.subtasks.map((subtask) => [subtask.id, labelCounts(subtask, items)])),
      };
    }),
  };
}
