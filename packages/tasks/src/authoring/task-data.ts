import type { LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";

/** A whole task in memory. Each split's items stand in the order of their release. */
export interface TaskData {
  task: Task;
  splits: Record<string, LabelledItem[]>;
}

/** Only train and dev are released with their labels, so a split of any other name is safe by default. */
export function hiddenSplitsOf({ splits }: Task): string[] {
  return splits.filter((split) => split !== "train" && split !== "dev");
}

export function isLabelled({ labels }: LabelledItem): boolean {
  return Object.values(labels).some((label) => label !== undefined);
}
