import type { ProgressPoint } from "@stancebench/core/analysis/models";
import type { Metric } from "@stancebench/core/metrics/definition";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import { AXIS_HEIGHT, metricLabel, numberAxis, panel, timeAxis } from "./axis";
import { dot, emptyFigure, figure, line, NOTE_HEIGHT, notes, type Point, text, WIDTH } from "./svg";
import { thinned } from "./thin";

const BOX = { left: 62, right: WIDTH - 40, top: 34, bottom: 254 };
const MAX_DOTS = 400;

export interface ProgressPlot {
  title: string;
  metric: Metric;
  /** From `progressOverTime`. */
  points: readonly ProgressPoint[];
}

export function progressPlot({ title, metric, points }: ProgressPlot): string {
  if (points.length === 0) return emptyFigure(title, "No scores yet.");
  const { grid, place } = panel(
    BOX,
    { axis: timeAxis(points.map(({ at }) => Date.parse(at))), label: "Submitted (UTC)" },
    { axis: numberAxis(points.map(({ score }) => score)), label: metricLabel(metric) },
  );
  const pointOf = ({ at, score }: ProgressPoint): Point => place(Date.parse(at), score);
  const spoken = ({ name, score, at }: ProgressPoint): string => `${name}: ${formatScore(score)} on ${at.slice(0, 10)}`;
  const records = points.filter((point) => point.record);
  const others = points.filter((point) => !point.record);
  const steps = records.flatMap((record, at): Point[] => {
    const next = records[at + 1] ?? points.at(-1)!;
    return [pointOf(record), place(Date.parse(next.at), record.score)];
  });
  const best = `Best so far, ${spoken(records.at(-1)!)}`;
  const sampled =
    others.length > MAX_DOTS ? ` Grey points are a sample of the other ${formatCount(others.length)}.` : "";
  return figure(
    {
      title,
      description: `${counted(points.length, "submission")}. ${best}.`,
      height: BOX.bottom + AXIS_HEIGHT + NOTE_HEIGHT + 2,
    },
    grid,
    text(BOX.left, 12, best, { bold: true, maxWidth: BOX.right - BOX.left }),
    thinned(others, MAX_DOTS).map((point) => dot(pointOf(point), "muted", { r: 3, opacity: 0.6 }, spoken(point))),
    line(steps, 1, { "stroke-width": 2 }),
    thinned(records, MAX_DOTS).map((point) => dot(pointOf(point), 1, {}, spoken(point))),
    notes(BOX.bottom + AXIS_HEIGHT, [`The line is the best score so far.${sampled}`]),
  );
}
