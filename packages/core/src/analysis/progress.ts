import { isLowerBetter, type Metric } from "../metrics/definition";
import type { ProgressPoint } from "./models";

/** A board's or a team's scores in time order, each with the best so far. */
export function progressOverTime(
  metric: Metric,
  scored: readonly Pick<ProgressPoint, "at" | "name" | "score">[],
): ProgressPoint[] {
  const direction = isLowerBetter(metric) ? -1 : 1;
  let best = -direction * Number.POSITIVE_INFINITY;
  return scored
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ at, name, score }) => {
      const record = direction * (score - best) > 0;
      if (record) best = score;
      return { at, name, score, best, record };
    });
}
