import type { Interval } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import type { Markup } from "../markup";
import { AXIS_HEIGHT, horizontalAxis, numberAxis, scale } from "./axis";
import { DASHED, dot, emptyFigure, figure, line, NOTE_HEIGHT, notes, ring, text, WIDTH, widest } from "./svg";

export interface ForestRow {
  label: string;
  value: number;
  interval?: Interval | null;
  /** One text for each of the plot's columns. */
  cells: string[];
  /** Drawn hollow and grey. */
  faint?: boolean;
}

/** Rows of estimates with their intervals: the layout that boards, differences and slices share. */
export interface Forest {
  title: string;
  axisLabel: string;
  labelHeading: string;
  columns: string[];
  rows: readonly ForestRow[];
  /** Where to draw a dashed line. */
  reference?: number;
  /** Runs of rows to join with a bar, as first and last position, in order. */
  groups?: readonly (readonly [number, number])[];
  notes: string[];
}

const MAX_ROWS = 50;
const MAX_LABEL_WIDTH = 300;
const MIN_PLOT_WIDTH = 240;
const ROW = 24;
const TOP = 26;
const LANE = 6;
const GAP = 16;

function middleOf(row: number): number {
  return TOP + (row + 0.5) * ROW;
}

/** Bars that overlap go in lanes side by side. */
function groupBars(
  groups: NonNullable<Forest["groups"]>,
  rows: number,
  left: number,
): { bars: Markup[]; width: number } {
  const laneEnds: number[] = [];
  const bars: Markup[] = [];
  for (const [first, last] of groups) {
    if (first === last || first >= rows) continue;
    const free = laneEnds.findIndex((end) => end < first);
    const lane = free < 0 ? laneEnds.length : free;
    laneEnds[lane] = last;
    const bottom = last < rows ? middleOf(last) + 5 : TOP + rows * ROW;
    const x = left + lane * LANE;
    bars.push(
      line(
        [
          [x, middleOf(first) - 5],
          [x, bottom],
        ],
        2,
        { "stroke-width": 3 },
      ),
    );
    // The groups after one that runs off the plot would repeat its end.
    if (last >= rows) break;
  }
  return { bars, width: laneEnds.length * LANE };
}

export function forestPlot(forest: Forest): string {
  const { title, columns, reference } = forest;
  const rows = forest.rows.slice(0, MAX_ROWS);
  if (rows.length === 0) return emptyFigure(title, "Nothing to show yet.");
  const cut =
    rows.length < forest.rows.length ? [`The first ${rows.length} of ${formatCount(forest.rows.length)} rows.`] : [];
  const smallPrint = [...forest.notes, ...cut];

  const labelWidth = Math.min(MAX_LABEL_WIDTH, widest([forest.labelHeading, ...rows.map((row) => row.label)]) + 4);
  const groups = groupBars(forest.groups ?? [], rows.length, labelWidth + 10);
  const widths = columns.map((heading, column) => widest([heading, ...rows.map((row) => row.cells[column]!)]) + GAP);
  const left = labelWidth + groups.width + GAP + 4;
  const right = Math.max(left + MIN_PLOT_WIDTH, WIDTH - widths.reduce((sum, width) => sum + width, 4));
  const columnEnds = widths.map((_, column) =>
    widths.slice(0, column + 1).reduce((sum, width) => sum + width, right + 2),
  );
  const bottom = TOP + rows.length * ROW;

  const values = rows.flatMap((row) => [row.value, ...(row.interval ?? [])]);
  const axis = numberAxis(reference === undefined ? values : [...values, reference], (right - left) / 48);
  const x = scale(axis, left, right);
  const marks = rows.map(({ label, value, interval, cells, faint }, row) => {
    const y = middleOf(row);
    const colour = faint ? "muted" : 1;
    return [
      text(1, y, label, { maxWidth: labelWidth }),
      interval
        ? line(
            interval.map((end) => [x(end), y]),
            colour,
            { "stroke-width": faint ? 1 : 2 },
          )
        : undefined,
      faint ? ring([x(value), y], colour) : dot([x(value), y], colour),
      cells.map((cell, column) =>
        text(columnEnds[column]!, y, cell, { anchor: "end", colour: column ? "muted" : "ink" }),
      ),
    ];
  });

  const spoken = rows.map(({ label, cells }) => {
    const facts = cells.flatMap((cell, column) => (cell ? [`${columns[column]} ${cell}`] : []));
    return `${label}: ${facts.join(", ")}.`;
  });
  const height = bottom + AXIS_HEIGHT + smallPrint.length * NOTE_HEIGHT + 2;
  return figure(
    { title, description: spoken.join(" "), width: columnEnds.at(-1)! + 2, height },
    horizontalAxis(axis, { left, right, top: TOP, bottom }, forest.axisLabel),
    reference !== undefined &&
      line(
        [
          [x(reference), TOP - 4],
          [x(reference), bottom],
        ],
        "ink",
        DASHED,
      ),
    text(1, TOP / 2, forest.labelHeading, { bold: true, maxWidth: labelWidth }),
    columns.map((heading, column) => text(columnEnds[column]!, TOP / 2, heading, { anchor: "end", bold: true })),
    groups.bars,
    marks,
    notes(bottom + AXIS_HEIGHT, smallPrint),
  );
}
