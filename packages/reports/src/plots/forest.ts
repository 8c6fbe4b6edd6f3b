import type { Interval } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import type { Markup } from "../markup";
import { AXIS_HEIGHT, horizontalAxis, numberAxis, scale } from "./axis";
import { DASHED, dot, emptyFigure, figure, line, NOTE_HEIGHT, notes, ring, text, WIDTH, widest, wrapped } from "./svg";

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

/** In a narrow plot a row's label stands this far above its interval, and not beside it. */
const RAISE = 15;

/** Bars that overlap go in lanes side by side. */
function groupBars(
  groups: NonNullable<Forest["groups"]>,
  rows: number,
  left: number,
  middleOf: (row: number) => number,
): { bars: Markup[]; width: number } {
  const laneEnds: number[] = [];
  const bars: Markup[] = [];
  for (const [first, last] of groups) {
    if (first === last || first >= rows) continue;
    const free = laneEnds.findIndex((end) => end < first);
    const lane = free < 0 ? laneEnds.length : free;
    laneEnds[lane] = last;
    const bottom = last < rows ? middleOf(last) + 5 : middleOf(rows - 1) + ROW / 2;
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

export function forestPlot(forest: Forest, width = WIDTH): string {
  const { title, columns, reference } = forest;
  const rows = forest.rows.slice(0, MAX_ROWS);
  if (rows.length === 0) return emptyFigure(title, "Nothing to show yet.", width);
  const cut =
    rows.length < forest.rows.length ? [`The first ${rows.length} of ${formatCount(forest.rows.length)} rows.`] : [];
  const stacked = width < WIDTH;
  const raise = stacked ? RAISE : 0;
  const middleOf = (row: number): number => TOP + (row + 1) * (ROW + raise) - ROW / 2;

  const widths = columns.map((heading, column) => widest([heading, ...rows.map((row) => row.cells[column]!)]) + GAP);
  const room = width - widths.reduce((sum, width) => sum + width, 4);
  const longest = Math.min(MAX_LABEL_WIDTH, widest([forest.labelHeading, ...rows.map((row) => row.label)]) + 4);
  const groups = groupBars(forest.groups ?? [], rows.length, stacked ? 2 : longest + 10, middleOf);
  const labelLeft = stacked ? groups.width + 4 : 1;
  const labelWidth = stacked ? width - labelLeft : longest;
  const left = (stacked ? 0 : labelWidth) + groups.width + GAP + 4;
  const right = Math.max(left + MIN_PLOT_WIDTH / (stacked ? 2 : 1), room);
  const columnEnds = widths.map((_, column) =>
    widths.slice(0, column + 1).reduce((sum, width) => sum + width, right + 2),
  );
  const wholeWidth = columnEnds.at(-1)! + 2;
  const bottom = TOP + rows.length * (ROW + raise);
  const smallPrint = wrapped([...forest.notes, ...cut], stacked ? width : Number.POSITIVE_INFINITY);

  const values = rows.flatMap((row) => [row.value, ...(row.interval ?? [])]);
  const axis = numberAxis(reference === undefined ? values : [...values, reference], (right - left) / 48);
  const x = scale(axis, left, right);
  const marks = rows.map(({ label, value, interval, cells, faint }, row) => {
    const y = middleOf(row);
    const colour = faint ? "muted" : 1;
    return [
      text(labelLeft, y - raise, label, { maxWidth: labelWidth }),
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
    { title, description: spoken.join(" "), width: wholeWidth, height },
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
    text(labelLeft, TOP / 2, forest.labelHeading, { bold: true, maxWidth: Math.min(labelWidth, right - labelLeft) }),
    columns.map((heading, column) => text(columnEnds[column]!, TOP / 2, heading, { anchor: "end", bold: true })),
    groups.bars,
    marks,
    notes(bottom + AXIS_HEIGHT, smallPrint),
  );
}
