import { errorCell, type ItemCounts, sumCounts } from "../metrics/counts";
import type { MetricOfTotals } from "../metrics/engine";
import type { Kind } from "./units";

/** Splits a score into one part for each unit: its share by size, plus what the score would lose without it. */
export function contributionsOf(metric: MetricOfTotals, counts: ItemCounts, units: readonly Kind[]): Float64Array {
  const { cells, classes, squaredErrors } = counts;
  const totals = sumCounts(counts);
  const score = metric(totals);
  const without = new Float64Array(totals.length);
  return new Float64Array(units.length).map((_, unit) => {
    const { items } = units[unit]!;
    without.set(totals);
    for (const item of items) {
      without[cells[item]!]!--;
      if (!squaredErrors) continue;
      const errors = errorCell(cells[item]!, classes);
      without[errors] = Math.max(0, without[errors]! - squaredErrors[item]!);
    }
    return (score * items.length) / cells.length + score - metric(without);
  });
}
