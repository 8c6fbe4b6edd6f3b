import type { Interval } from "@stancebench/core/report";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { publishedResults } from "@stancebench/tasks/published";
import type { FinishedRun } from "./run";

/** One metric of one configuration, over its seeds. */
export interface SummaryLine {
  row?: string;
  split: string;
  subtask: string;
  metric: string;
  seeds: number;
  mean: number;
  /** The sample standard deviation, where there are several seeds. */
  spread?: number;
  /** The 95% interval over the test set, where there is one seed. */
  interval?: Interval;
  /** The paper's figures for the same task, split, subtask and metric. */
  paper: { value: number; note?: string }[];
  /** Why published figures cannot stand beside this one. */
  incomparable?: string;
}

export function meanAndSpread(values: number[]): Pick<SummaryLine, "seeds" | "mean" | "spread"> {
  const seeds = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / seeds;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { seeds, mean, spread: seeds > 1 ? Math.sqrt(squares / (seeds - 1)) : undefined };
}

export function summarise(task: TaskDefinition, runs: FinishedRun[]): SummaryLine[] {
  const published = publishedResults(task);
  return [...new Set(runs.map(({ plan }) => plan.row))].flatMap((row) => {
    const seeds = runs.filter(({ plan }) => plan.row === row);
    const { plan, record } = seeds[0]!;
    return record.reports.flatMap(({ split, scores, intervals }, report) =>
      plan.subtasks.flatMap(({ id: subtask, metrics }) =>
        (scores[subtask] ? metrics : []).map(({ id: metric }, rank) => {
          const isHere = (other: { split: string; subtask: string }): boolean =>
            other.split === split && other.subtask === subtask;
          const figures = plan.paper.filter(
            (score) => score.task === task.id && isHere(score) && score.metric === metric,
          );
          // Figures in the ranking metric stand apart only where they were measured on other items.
          const apart = published.find(
            (result) => rank === 0 && isHere(result) && metric in result.scores,
          )?.incomparable;
          return {
            row,
            split,
            subtask,
            metric,
            ...meanAndSpread(seeds.map((run) => run.record.reports[report]!.scores[subtask]![metric]!)),
            interval: seeds.length === 1 ? intervals?.[subtask]?.[metric] : undefined,
            paper: apart ? [] : figures.map(({ value, note }) => ({ value, note })),
            incomparable: apart,
          };
        }),
      ),
    );
  });
}
