import type { Metric } from "../metrics/definition";
import type { Interval } from "../report";
import type { Subtask, Task } from "../task";
import { sideAhead } from "./conclusion";
import type { Comparison, MetricComparison } from "./models";

interface Side {
  /** In the comparison's systems. */
  position: number;
  name: string;
  score: number;
  interval?: Interval;
}

export interface ComparedRow {
  subtask: Subtask;
  metric: Metric;
  a: Side;
  b: Side;
  result: MetricComparison;
  /** The side with the better score, whether or not that could be chance. */
  ahead: "a" | "b" | null;
}

/** A comparison laid flat, by subtask, then metric, then pair. */
export function comparedRows(task: Task, { systems, pairs }: Comparison): ComparedRow[] {
  return task.subtasks.flatMap((subtask) =>
    subtask.metrics.flatMap((metric) => {
      const side = (position: number): Side => {
        const { name, scores, intervals } = systems[position]!;
        return { position, name, score: scores[subtask.id]![metric.id]!, interval: intervals[subtask.id]?.[metric.id] };
      };
      return pairs.flatMap(({ a, b, comparisons }) => {
        const result = comparisons[subtask.id]?.[metric.id];
        if (!result) return [];
        return [{ subtask, metric, a: side(a), b: side(b), result, ahead: sideAhead(metric, result.difference) }];
      });
    }),
  );
}
