import type { Child } from "../markup";
import { AXIS_HEIGHT, numberAxis, panel } from "./axis";
import { dot, emptyFigure, figure, line, SERIES, text, WIDTH } from "./svg";
import { thinned } from "./thin";

export interface CurvesPlot {
  title: string;
  /** A bench run's evaluations during training. */
  curve: readonly { stage: string; step: number; values: Record<string, number> }[];
}

interface Series {
  stage: string;
  measure: string;
  points: { step: number; value: number }[];
}

const PANEL_WIDTH = WIDTH / 2;
const HEADING = 46;
const PLOT_HEIGHT = 120;
const PANEL_HEIGHT = HEADING + PLOT_HEIGHT + AXIS_HEIGHT + 8;
const MAX_PANELS = 48;
const MAX_POINTS = 300;
const MAX_DOTTED = 30;

function seriesOf(curve: CurvesPlot["curve"]): Series[] {
  const byName = new Map<string, Series>();
  for (const { stage, step, values } of curve) {
    for (const [measure, value] of Object.entries(values)) {
      if (!Number.isFinite(value)) continue;
      const name = JSON.stringify([stage, measure]);
      const series = byName.get(name) ?? { stage, measure, points: [] };
      series.points.push({ step, value });
      byName.set(name, series);
    }
  }
  return [...byName.values()];
}

function spoken({ stage, measure, points }: Series): string {
  return `${stage}, ${measure}: from ${points[0]!.value.toPrecision(4)} to ${points.at(-1)!.value.toPrecision(4)}.`;
}

/** A panel for each measure of each stage, since a loss and a score share no scale. */
export function curvesPlot({ title, curve }: CurvesPlot, width = WIDTH): string {
  const all = seriesOf(curve).slice(0, MAX_PANELS);
  if (all.length === 0) return emptyFigure(title, "This run recorded no learning curve.", width);
  const columns = Math.floor(width / PANEL_WIDTH);
  const measures = [...new Set(all.map((series) => series.measure))];

  const panels = all.map(({ stage, measure, points }, at): Child => {
    const [x, y] = [(at % columns) * PANEL_WIDTH, Math.floor(at / columns) * PANEL_HEIGHT];
    const box = { left: x + 50, right: x + PANEL_WIDTH - 24, top: y + HEADING, bottom: y + HEADING + PLOT_HEIGHT };
    const { grid, place } = panel(
      box,
      { axis: numberAxis([0, ...points.map(({ step }) => step)], 5, 1), label: "Step" },
      {
        axis: numberAxis(
          points.map(({ value }) => value),
          4,
        ),
      },
    );
    const colour = SERIES[measures.indexOf(measure) % SERIES.length]!;
    const path = thinned(points, MAX_POINTS).map(({ step, value }) => place(step, value));
    const maxWidth = box.right - box.left;
    return [
      grid,
      text(box.left, y + 12, measure, { bold: true, maxWidth: maxWidth - 80 }),
      text(box.right, y + 12, `last ${points.at(-1)!.value.toPrecision(4)}`, { anchor: "end", colour: "muted" }),
      text(box.left, y + 29, stage, { colour: "muted", maxWidth }),
      line(path, colour, { "stroke-width": 2 }),
      path.length <= MAX_DOTTED && path.map((point) => dot(point, colour, { r: 3 })),
    ];
  });
  const height = Math.ceil(all.length / columns) * PANEL_HEIGHT;
  return figure({ title, description: all.map(spoken).join(" "), width, height }, panels);
}
