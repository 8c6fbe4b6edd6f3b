import type { Metric } from "@stancebench/core/metrics/definition";
import type { Interval } from "@stancebench/core/report";
import { formatRange } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";
import { metricLabel } from "./axis";
import { type Forest, forestPlot } from "./forest";

export interface IntervalPlot {
  title: string;
  metric: Metric;
  rows: readonly { name: string; score: number; interval?: Interval | null; rankRange?: Interval | null }[];
  /** As in RankRanges: positions in `rows`. */
  groups?: Forest["groups"];
}

export function intervalPlot({ title, metric, rows, groups = [] }: IntervalPlot, width?: number): string {
  const ranked = rows.some((row) => row.rankRange);
  const notes = ["Lines are 95% intervals."];
  if (groups.some(([first, last]) => first < last))
    notes.push("Entries joined by an upright bar cannot be told apart.");
  if (rows.some((row) => !row.interval)) notes.push("A hollow point has no interval.");
  return forestPlot(
    {
      title,
      axisLabel: metricLabel(metric),
      labelHeading: "Entry",
      columns: ranked ? ["Score", "Rank range"] : ["Score"],
      rows: rows.map(({ name, score, interval, rankRange }) => ({
        label: name,
        value: score,
        interval,
        faint: !interval,
        cells: ranked ? [formatScore(score), rankRange ? formatRange(rankRange) : ""] : [formatScore(score)],
      })),
      groups,
      notes: [notes.join(" ")],
    },
    width,
  );
}
