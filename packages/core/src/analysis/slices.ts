import type { SubtaskGold } from "../gold";
import { countItems, sumCounts } from "../metrics/counts";
import { scoreTotals } from "../metrics/engine";
import { goldOfRows, predictionsOfRows } from "../parts";
import type { SubtaskPredictions } from "../predictions";
import { scoreIntervals } from "../statistics/intervals";
import { FEWEST_TELLING_UNITS } from "../statistics/settings";
import { findUnits } from "../statistics/units";
import type { Subtask, Task } from "../task";
import type { Slice, Slicing } from "./models";

const MAX_SLICES = 30;

function scoreSlice(
  task: Task,
  subtask: Subtask,
  gold: SubtaskGold,
  predictions: SubtaskPredictions,
  rows: readonly number[],
): Omit<Slice, "value"> {
  const part = goldOfRows(gold, rows);
  const counts = countItems(subtask, part, predictionsOfRows(predictions, rows));
  const units = findUnits(task.resampling, part, [counts]);
  return {
    items: rows.length,
    units: units.count,
    scores: scoreTotals(subtask, sumCounts(counts)),
    intervals: units.count < FEWEST_TELLING_UNITS ? {} : scoreIntervals(subtask, units, counts),
  };
}

/** Pads numbers, so that "2" sorts before "10". */
function sortKey(value: string): string {
  return value.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/** Each slice is scored as a test set of its own. A field with one value throughout says nothing, and is left out. */
export function scoreSlices(
  task: Task,
  subtask: Subtask,
  gold: SubtaskGold,
  predictions: SubtaskPredictions,
): Slicing[] {
  return task.slices.flatMap((field) => {
    const rowsByValue = new Map<string, number[]>();
    for (const [row, written] of (gold.fields[field] ?? []).entries()) {
      const value = written || "(none)";
      (rowsByValue.get(value) ?? rowsByValue.set(value, []).get(value)!).push(row);
    }
    if (rowsByValue.size < 2) return [];
    const size = (value: string): number => rowsByValue.get(value)!.length;
    const largest = [...rowsByValue.keys()].sort().sort((a, b) => size(b) - size(a));
    const slices = largest
      .slice(0, MAX_SLICES)
      .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
      .map((value) => ({ value, ...scoreSlice(task, subtask, gold, predictions, rowsByValue.get(value)!) }));
    return [{ field, slices, omitted: largest.length - slices.length }];
  });
}
