import { isLowerBetter, type Metric } from "@stancebench/core/metrics/definition";
import { formatCount } from "@stancebench/core/wording";
import type { Child } from "../markup";
import { line, type Point, text } from "./svg";

export interface Axis {
  from: number;
  to: number;
  ticks: { value: number; label: string }[];
}

export function extent(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function tickLabel(value: number, step: number): string {
  const size = Math.abs(value);
  const digits = step >= 1 ? formatCount(size) : size.toFixed(Math.ceil(-Math.log10(step) - 1e-9));
  return value < 0 ? `−${digits}` : digits;
}

/** Covers the values with round ticks: at most about `steps` steps, none of them smaller than `finest`. */
export function numberAxis(values: readonly number[], steps = 5, finest = 1e-4): Axis {
  let [low, high] = extent(values);
  if (high - low < finest) [low, high] = [low >= 0 ? Math.max(0, low - 0.05) : low - 0.05, high + 0.05];
  const rough = Math.max(finest, (high - low) / steps);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough * (1 - 1e-9)) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return {
    from: first * step,
    to: last * step,
    ticks: ticks.map((value) => ({ value, label: tickLabel(value, step) })),
  };
}

const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;
const TIME_STEPS = [
  ...[1, 2, 5, 15, 30, 60, 180, 360, 720].map((minutes) => minutes * MINUTE),
  ...[1, 2, 7, 14, 28, 91, 182, 364, 728].map((days) => days * DAY),
];

/** Milliseconds since 1970, labelled in UTC. */
export function timeAxis(times: readonly number[], steps = 5): Axis {
  const [low, high] = extent(times);
  const step = TIME_STEPS.find((size) => (high - low) / size <= steps) ?? Math.ceil((high - low) / steps / DAY) * DAY;
  const first = Math.floor(low / step);
  const ticks = Array.from({ length: Math.floor(high / step) - first + 2 }, (_, at) => {
    const value = (first + at) * step;
    const [, day, month, year, time] = new Date(value).toUTCString().split(" ");
    if (step >= 91 * DAY) return { value, label: `${month} ${year}` };
    const date = `${Number(day)} ${month}`;
    if (step >= DAY) return { value, label: date };
    return { value, label: at === 0 || value % DAY === 0 ? `${date} ${time!.slice(0, 5)}` : time!.slice(0, 5) };
  });
  return { from: ticks[0]!.value, to: ticks.at(-1)!.value, ticks };
}

/** From a value to its place between two pixel positions. */
export function scale({ from, to }: Axis, start: number, end: number): (value: number) => number {
  return (value) => start + ((value - from) / (to - from)) * (end - start);
}

export function metricLabel(metric: Metric): string {
  return isLowerBetter(metric) ? `${metric.title} (lower is better)` : metric.title;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The room that `horizontalAxis` takes under its box. */
export const AXIS_HEIGHT = 44;

export function horizontalAxis(axis: Axis, { left, right, top, bottom }: Box, label: string): Child {
  const x = scale(axis, left, right);
  const ticks = axis.ticks.map(({ value, label }) => [
    line(
      [
        [x(value), top],
        [x(value), bottom],
      ],
      "grid",
    ),
    text(x(value), bottom + 12, label, { anchor: "middle", colour: "muted" }),
  ]);
  const maxWidth = right - left + 2 * Math.min(60, left);
  return [ticks, text((left + right) / 2, bottom + 32, label, { anchor: "middle", maxWidth })];
}

/** A grid with both axes, and the way from a pair of values to a point in it. */
export function panel(
  box: Box,
  across: { axis: Axis; label: string },
  up: { axis: Axis; label?: string },
): { grid: Child; place: (x: number, y: number) => Point } {
  const [x, y] = [scale(across.axis, box.left, box.right), scale(up.axis, box.bottom, box.top)];
  const rows = up.axis.ticks.map(({ value, label }) => [
    line(
      [
        [box.left, y(value)],
        [box.right, y(value)],
      ],
      "grid",
    ),
    text(box.left - 7, y(value), label, { anchor: "end", colour: "muted" }),
  ]);
  const style = { anchor: "middle", upright: true, maxWidth: box.bottom - box.top } as const;
  const title = up.label && text(10, (box.top + box.bottom) / 2, up.label, style);
  return { grid: [horizontalAxis(across.axis, box, across.label), rows, title], place: (a, b) => [x(a), y(b)] };
}
