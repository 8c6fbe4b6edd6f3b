import type { Subtask } from "../task";
import { blockSize } from "./counts";
import { type Metric, pointsOf } from "./definition";
import { formulaOf } from "./formulas";
import { Margins } from "./margins";

export type MetricOfTotals = (totals: ArrayLike<number>) => number;

/** A metric as a function of summed counts. The function allocates nothing, so it suits resampling loops. */
export function compileMetric(metric: Metric, labels: readonly string[]): MetricOfTotals {
  const formula = formulaOf(metric, labels);
  const points = metric.kind === "matrix" ? Float64Array.from(pointsOf(metric.matrix, labels).flat()) : undefined;
  const margins = new Margins(labels.length, points);
  const block = blockSize(labels.length);
  if (!metric.perGroup) return (totals) => formula(margins.fill(totals, 0, totals.length / block));
  return (totals) => {
    let sum = 0;
    let present = 0;
    for (let group = 0; group < totals.length / block; group++) {
      // A slice may hold nothing of a group, which then takes no part in the mean.
      if (margins.fill(totals, group, group + 1).items === 0) continue;
      sum += formula(margins);
      present++;
    }
    return present === 0 ? 0 : sum / present;
  };
}

/** All of a subtask's scores, by metric. */
export function scoreTotals({ metrics, labels }: Subtask, totals: Float64Array): Record<string, number> {
  return Object.fromEntries(metrics.map((metric) => [metric.id, compileMetric(metric, labels)(totals)]));
}
