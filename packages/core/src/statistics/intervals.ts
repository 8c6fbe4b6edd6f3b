import type { ItemCounts } from "../metrics/counts";
import { compileMetric } from "../metrics/engine";
import type { Interval } from "../report";
import type { Subtask } from "../task";
import { percentileInterval } from "./quantile";
import { bootstrap } from "./resample";
import { SCORE_RESAMPLES } from "./settings";
import type { Units } from "./units";

/** By metric. One unit shows nothing of how units vary, so it gets none. */
export function scoreIntervals(
  subtask: Subtask,
  units: Units,
  counts: ItemCounts,
  resamples = SCORE_RESAMPLES,
): Record<string, Interval> {
  if (units.count < 2) return {};
  const metrics = subtask.metrics.map((metric) => compileMetric(metric, subtask.labels));
  const [scores] = bootstrap({ units, metrics, resamples }, [counts]);
  return Object.fromEntries(subtask.metrics.map(({ id }, metric) => [id, percentileInterval(scores![metric]!)]));
}
