import type { Progress, ProgressStep } from "@stancebench/core/progress";
import { formatDuration } from "@stancebench/core/wording";

const BAR_WIDTH = 16;
const REDRAW_MS = 100;
const LOG_EVERY_MS = 15_000;
const CLEAR_LINE = "\r\x1b[K";

const { stderr } = process;

function note(message: string): void {
  stderr.write(`${stderr.isTTY ? CLEAR_LINE : ""}${message}\n`);
}

function start(label: string, { total, unit }: { total?: number; unit?: "bytes" } = {}): ProgressStep {
  const began = Date.now();
  const amount = (value: number): string => (unit === "bytes" ? `${(value / 1e6).toFixed(1)} MB` : String(value));
  let shownAt = began;
  // A resumed step starts part of the way through, so the pace is counted from the first update.
  let first: { done: number; at: number } | undefined;

  function describe(done: number, detail?: string): string {
    if (!total) return [label, done > 0 && amount(done), detail].filter(Boolean).join("  ");
    const filled = Math.round(Math.min(1, done / total) * BAR_WIDTH);
    const bar = stderr.isTTY && "█".repeat(filled).padEnd(BAR_WIDTH, "░");
    const pace = first && done > first.done ? (Date.now() - first.at) / (done - first.done) : undefined;
    const left = pace && `${formatDuration((pace * Math.max(0, total - done)) / 1000)} left`;
    return [label, bar, `${amount(done)}/${amount(total)}`, left, detail].filter(Boolean).join("  ");
  }

  const draw = (line: string): boolean => stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  if (stderr.isTTY) draw(describe(0));
  return {
    update(done, detail) {
      first ??= { done, at: Date.now() };
      if (Date.now() - shownAt < (stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS)) return;
      shownAt = Date.now();
      if (stderr.isTTY) draw(describe(done, detail));
      else note(describe(done, detail));
    },
    finish(summary) {
      note(`${label}: ${summary ?? "done"} (${formatDuration((Date.now() - began) / 1000)})`);
    },
  };
}

/** A bar on a terminal and an occasional line in a log, always on standard error. */
export const terminalProgress: Progress = { note, start };
