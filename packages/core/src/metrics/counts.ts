import type { SubtaskGold } from "../gold";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask } from "../task";
import { squaredError } from "./rmse";

/**
 * What each item adds to a subtask's totals. The totals are one flat array with a block for each group: a confusion
 * matrix (gold × predicted, row by row), then the sum of squared errors.
 */
export interface ItemCounts {
  classes: number;
  groups: number;
  /** The place in the totals that each item adds one to. */
  cells: Int32Array;
  /** Present where predictions carry confidences. */
  squaredErrors?: Float64Array;
}

export function blockSize(classes: number): number {
  return classes * classes + 1;
}

/** The place of the squared errors in the block that holds this cell. */
export function errorCell(cell: number, classes: number): number {
  return cell - (cell % blockSize(classes)) + classes * classes;
}

/** Numbers the distinct values in sorted order, so that the order of rows changes nothing. */
export function numberValues(values: readonly string[]): { names: string[]; numbers: Int32Array } {
  const names = [...new Set(values)].sort();
  const positions = new Map(names.map((name, position) => [name, position]));
  return { names, numbers: new Int32Array(values.length).map((_, at) => positions.get(values[at]!)!) };
}

/** The labels that are scored: a confidence below the subtask's threshold abstains. */
export function effectiveLabels(subtask: Subtask, { labels, confidences }: SubtaskPredictions): ArrayLike<number> {
  if (!subtask.confidence || !confidences) return labels;
  const { threshold, abstain } = subtask.confidence;
  const abstained = subtask.labels.indexOf(abstain);
  return Int32Array.from(labels, (label, item) => (confidences[item]! < threshold ? abstained : label));
}

export function countItems(subtask: Subtask, gold: SubtaskGold, predictions: SubtaskPredictions): ItemCounts {
  const classes = subtask.labels.length;
  const grouping = subtask.groupBy ? numberValues(gold.fields[subtask.groupBy]!) : undefined;
  const predicted = effectiveLabels(subtask, predictions);
  const cells = new Int32Array(gold.labels.length).map(
    (_, item) => (grouping?.numbers[item] ?? 0) * blockSize(classes) + gold.labels[item]! * classes + predicted[item]!,
  );
  const counts: ItemCounts = { classes, groups: grouping?.names.length ?? 1, cells };
  const { labels, confidences } = predictions;
  if (subtask.confidence && confidences) {
    const abstained = subtask.labels.indexOf(subtask.confidence.abstain);
    counts.squaredErrors = Float64Array.from(gold.labels, (truth, item) =>
      squaredError({ truth, written: labels[item]!, confidence: confidences[item]!, abstained }),
    );
  }
  return counts;
}

/** Sums the items' counts. Weights select a slice (0 or 1) or make a resample (times drawn). */
export function sumCounts(
  { classes, groups, cells, squaredErrors }: ItemCounts,
  weights?: ArrayLike<number>,
): Float64Array {
  const totals = new Float64Array(groups * blockSize(classes));
  for (let item = 0; item < cells.length; item++) {
    const cell = cells[item]!;
    const weight = weights ? weights[item]! : 1;
    totals[cell]! += weight;
    if (squaredErrors) totals[errorCell(cell, classes)]! += weight * squaredErrors[item]!;
  }
  return totals;
}
