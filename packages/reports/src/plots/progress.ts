import type { ProgressPoint } from "@stancebench/core/analysis/models";
import type { Metric } from "@stancebench/core/metrics/definition";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import { AXIS_HEIGHT, metricLabel, numberAxis, panel, timeAxis } from "./axis";
import { dot, emptyFigure, figure, line, NOTE_HEIGHT, notes, type Point, text, WIDTH, wrapped } from "./svg";
import { thinned } from "./thin";

const MAX_DOTS = 400;

export interface ProgressPlot {
  title: string;
  metric: Metric;
  /** From `progressOverTime`. */
  points: readonly ProgressPoint[];
}

export function progressPlot({ title, metric, points }: ProgressPlot, width = WIDTH): string {
  if (points.length === 0) return emptyFigure(title, "No scores yet.", width);
  const narrow = width < WIDTH;
  const box = { left: 62, right: width - 40, top: 34, bottom: 254 };
  const { grid, place } = panel(
    box,
    {
      axis: timeAxis(
        points.map(({ at }) => Date.parse(at)),
        narrow ? 2 : 5,
      ),
      label: "Submitted (UTC)",
    },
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
  const leader = records.at(-1)!;
  const best = narrow ? `Best so far: ${formatScore(leader.score)}, ${leader.name}` : `Best so far, ${spoken(leader)}`;
  const sampled =
    others.length > MAX_DOTS ? ` Grey points are a sample of the other ${formatCount(others.length)}.` : "";
  const smallPrint = wrapped([`The line is the best score so far.${sampled}`], width);
  const headingLeft = narrow ? 1 : box.left;
  return figure(
    {
      title,
      description: `${counted(points.length, "submission")}. ${best}.`,
      width,
      height: box.bottom + AXIS_HEIGHT + smallPrint.length * NOTE_HEIGHT + 2,
    },
    grid,
    text(headingLeft, 12, best, { bold: true, maxWidth: width - headingLeft - 10 }),
    thinned(others, MAX_DOTS).map((point) => dot(pointOf(point), "muted", { r: 3, opacity: 0.6 }, spoken(point))),
    line(steps, 1, { "stroke-width": 2 }),
    thinned(records, MAX_DOTS).map((point) => dot(pointOf(point), 1, {}, spoken(point))),
    notes(box.bottom + AXIS_HEIGHT, smallPrint),
  );
}
