import { isLowerBetter } from "@stancebench/core/metrics/definition";
import { comparedRows } from "@stancebench/core/statistics/compared-rows";
import type { Comparison } from "@stancebench/core/statistics/models";
import { formatDifference, formatP } from "@stancebench/core/statistics/wording";
import type { Task } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { forestPlot } from "./forest";

/** Two systems get a row for each metric. More get a row for each pair, on each subtask's ranking metric. */
export function differencePlot(task: Task, comparison: Comparison, width?: number): string {
  const names = comparison.systems.map((system) => system.name);
  const several = names.length > 2;
  const rows = comparedRows(task, comparison).filter(
    ({ subtask, metric }) => !several || metric === subtask.metrics[0],
  );
  const oneSubtask = rows.every((row) => row.subtask === rows[0]!.subtask);
  const measures = [...new Set(rows.map(({ subtask, metric }) => `${subtask.title} ${metric.title}`))];
  const lowerBetter = [...new Set(rows.filter((row) => isLowerBetter(row.metric)).map((row) => row.metric.title))];
  const notes = [
    `Lines are paired 95% intervals. A filled point is a difference with ${several ? "corrected " : ""}p ≤ 0.05.`,
  ];
  if (lowerBetter.length > 0) notes.push(`Lower is better for ${listed(lowerBetter)}.`);
  return forestPlot(
    {
      title: `Differences between ${listed(names)}`,
      axisLabel: several ? `Difference in ${listed(measures, "or")}` : `${names[0]} − ${names[1]}`,
      labelHeading: several ? "Pair" : "Metric",
      columns: ["Difference", several ? "Holm p" : "p"],
      rows: rows.map(({ subtask, metric, a, b, result }) => ({
        label: several
          ? `${oneSubtask ? "" : `${subtask.title}: `}${a.name} − ${b.name}`
          : `${subtask.title} ${metric.title}`,
        value: result.difference,
        interval: result.interval,
        faint: !result.better,
        cells: [formatDifference(result.difference), formatP(result.adjustedP)],
      })),
      reference: 0,
      notes,
    },
    width,
  );
}
