import type { Slicing } from "@stancebench/core/analysis/models";
import type { Metric } from "@stancebench/core/metrics/definition";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import { metricLabel } from "./axis";
import { forestPlot } from "./forest";

export function slicePlot(
  { field, slices, omitted }: Slicing,
  metric: Metric,
  overall: number,
  width?: number,
): string {
  const notes = ["Lines are 95% intervals. The dashed line is the overall score."];
  if (slices.some((slice) => !slice.intervals[metric.id]))
    notes.push("A hollow point rests on too little for an interval.");
  if (omitted > 0) notes.push(`Not shown: ${counted(omitted, "smaller slice")}.`);
  return forestPlot(
    {
      title: `${metric.title} by ${field}`,
      axisLabel: metricLabel(metric),
      labelHeading: `By ${field}`,
      columns: ["Score", "Items"],
      rows: slices.map(({ value, items, scores, intervals }) => ({
        label: value,
        value: scores[metric.id]!,
        interval: intervals[metric.id],
        faint: !intervals[metric.id],
        cells: [formatScore(scores[metric.id]!), formatCount(items)],
      })),
      reference: overall,
      notes,
    },
    width,
  );
}
