import { createHash } from "node:crypto";
import type { Gold } from "./gold";
import { blockSize, countItems, sumCounts } from "./metrics/counts";
import { pointsOf } from "./metrics/definition";
import { scoreTotals } from "./metrics/engine";
import { f1, precision, recall } from "./metrics/formulas";
import { Margins } from "./metrics/margins";
import type { Predictions } from "./predictions";
import type { Problem } from "./problem";
import type { Intervals, Report, Scores, SubtaskDetails } from "./report";
import { scoreIntervals } from "./statistics/intervals";
import { findUnits } from "./statistics/units";
import type { Subtask, Task } from "./task";

/** Goes up whenever the same predictions could get another score. */
const SCORER_VERSION = 1;

/** All that defines a subtask's scores, and none of its wording. Lists only, as a database may reorder keys. */
function rulesOf({ labels, confidence, metrics }: Subtask): unknown[] {
  const definitions = metrics.map((metric) => [
    metric.kind,
    metric.perGroup,
    metric.kind === "f1" ? metric.labels.toSorted() : null,
    metric.kind === "matrix" ? pointsOf(metric.matrix, labels) : null,
  ]);
  return [confidence?.threshold, confidence?.abstain, definitions];
}

/** Scores with equal signatures can be ranked together. It does not depend on which subtasks a file enters. */
export function signatureOf(task: Task, gold: Gold): string {
  const metrics = task.subtasks.map(({ id, metrics }) => `${id}=${metrics.map((metric) => metric.id).join("+")}`);
  const rules = createHash("sha256")
    .update(JSON.stringify(task.subtasks.map(rulesOf)))
    .digest("hex");
  return [
    `task:${task.id}`,
    `split:${gold.split}${gold.part ? `/${gold.part}` : ""}`,
    `metrics:${metrics.join(",")}`,
    `rules:${rules.slice(0, 8)}`,
    `scorer:${SCORER_VERSION}`,
    `gold:${gold.digest.slice(0, 12)}`,
  ].join("|");
}

export function detailsOf({ labels }: Subtask, totals: Float64Array): SubtaskDetails {
  const block = blockSize(labels.length);
  const margins = new Margins(labels.length).fill(totals, 0, totals.length / block);
  const pooled = (cell: number): number => {
    let count = 0;
    for (let at = cell; at < totals.length; at += block) count += totals[at]!;
    return count;
  };
  return {
    items: margins.items,
    classes: labels.map((label, at) => ({
      label,
      precision: precision(margins, at),
      recall: recall(margins, at),
      f1: f1(margins, at),
      gold: margins.gold[at]!,
      predicted: margins.predicted[at]!,
    })),
    confusion: labels.map((_, truth) => labels.map((_, guess) => pooled(truth * labels.length + guess))),
  };
}

export function scorePredictions(task: Task, gold: Gold, predictions: Predictions, warnings: Problem[] = []): Report {
  const scores: Scores = {};
  const intervals: Intervals = {};
  const details: Record<string, SubtaskDetails> = {};
  for (const subtask of task.subtasks) {
    const entered = predictions[subtask.id];
    if (!entered) continue;
    const truth = gold.subtasks[subtask.id]!;
    const counts = countItems(subtask, truth, entered);
    const totals = sumCounts(counts);
    scores[subtask.id] = scoreTotals(subtask, totals);
    intervals[subtask.id] = scoreIntervals(subtask, findUnits(task.resampling, truth, [counts]), counts);
    details[subtask.id] = detailsOf(subtask, totals);
  }
  return { task: task.id, split: gold.split, signature: signatureOf(task, gold), warnings, scores, intervals, details };
}
