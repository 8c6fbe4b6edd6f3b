import type { Interval } from "../report";
import { formatScore } from "../wording";

/** Rounds up, so that a p-value never looks smaller than it is. */
export function formatP(p: number): string {
  return (Math.ceil(p * 1e4 - 1e-9) / 1e4).toFixed(4);
}

/** With its sign, unless it rounds to zero. */
export function formatDifference(difference: number): string {
  const size = formatScore(Math.abs(difference));
  return Number(size) === 0 ? size : `${difference < 0 ? "−" : "+"}${size}`;
}

export function formatInterval([low, high]: Interval, format = formatScore): string {
  return `[${format(low)}, ${format(high)}]`;
}

/** "2–5", or "1" for a rank that is certain. */
export function formatRange([first, last]: Interval): string {
  return first === last ? String(first) : `${first}–${last}`;
}
