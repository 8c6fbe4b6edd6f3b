import type { LabelledItem } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";

/** A label's position in its subtask, and how much it counts in the loss. An item with no label counts for nothing. */
export interface Target {
  label: number;
  weight: number;
}

/** Each item counts as its class's frequency to the power of minus `balance`, scaled so that the mean is 1. */
export function targetsOf(items: readonly LabelledItem[], subtask: Subtask, balance: number): Target[] {
  const labels = items.map((item) => subtask.labels.indexOf(item.labels[subtask.id] ?? ""));
  const counts = subtask.labels.map((_, label) => labels.filter((other) => other === label).length);
  const sumOfPowers = (power: number): number => counts.reduce((sum, count) => sum + (count && count ** power), 0);
  const scale = sumOfPowers(1) / sumOfPowers(1 - balance);
  return labels.map((label) =>
    label < 0 ? { label: 0, weight: 0 } : { label, weight: scale * counts[label]! ** -balance },
  );
}
