import type { SubtaskGold } from "../gold";
import { countItems, type ItemCounts, sumCounts } from "../metrics/counts";
import { isLowerBetter } from "../metrics/definition";
import { compileMetric } from "../metrics/engine";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask, Task } from "../task";
import type { RankRanges } from "./models";
import { quantile } from "./quantile";
import { bootstrap } from "./resample";
import { ALPHA, FEWEST_TELLING_UNITS, SCORE_RESAMPLES, TIE } from "./settings";
import { findUnits, type Units } from "./units";

export interface RankedEntry {
  id: string;
  predictions: SubtaskPredictions;
}

function rootMeanSquareGap(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at]! - b[at]!) ** 2;
  return Math.sqrt(sum / a.length);
}

function raiseTo(largest: Float64Array, a: Float64Array, b: Float64Array, scale: number): void {
  for (let at = 0; at < a.length; at++) {
    const gap = Math.abs(a[at]! - b[at]!) * scale;
    if (gap > largest[at]!) largest[at] = gap;
  }
}

/**
 * How far apart each pair must be, in the order (0, 1), (0, 2) … (1, 2) …: its standard error, times the multiple that
 * the worst of all pairs stays within in 95% of resamples. `errors` is each entry's resampled minus observed score.
 */
function simultaneousMargins(errors: readonly Float64Array[]): Float32Array {
  const standardErrors = new Float32Array((errors.length * (errors.length - 1)) / 2);
  const largest = new Float64Array(SCORE_RESAMPLES);
  for (let a = 0, pair = 0; a < errors.length; a++) {
    for (let b = a + 1; b < errors.length; b++) {
      const standardError = rootMeanSquareGap(errors[a]!, errors[b]!);
      if (standardError > TIE) raiseTo(largest, errors[a]!, errors[b]!, 1 / standardError);
      standardErrors[pair++] = standardError;
    }
  }
  const multiple = quantile(largest, 1 - ALPHA);
  return standardErrors.map((standardError) => standardError * multiple);
}

/** The bootstrap is too sure of a gap that rests on a handful of units. */
function differEnough({ kinds }: Units, a: ItemCounts, b: ItemCounts): boolean {
  const differs = (item: number): boolean =>
    a.cells[item] !== b.cells[item] || a.squaredErrors?.[item] !== b.squaredErrors?.[item];
  let differing = 0;
  for (const { items, copies } of kinds) {
    if (items.some(differs)) differing += copies;
    if (differing >= FEWEST_TELLING_UNITS) return true;
  }
  return false;
}

/** `nextApart` holds, for each entry, the first later one that it can be told from, or the number of entries. */
function longestRuns(nextApart: readonly number[]): RankRanges["groups"] {
  const runs: RankRanges["groups"] = [];
  for (let first = nextApart.length - 1, end = nextApart.length; first >= 0; first--) {
    end = Math.min(end, nextApart[first]!);
    if (runs.at(-1)?.[1] === end - 1) runs.pop();
    runs.push([first, end - 1]);
  }
  return runs.reverse();
}

/**
 * Rank ranges on the subtask's ranking metric, from simultaneous intervals for all pairwise differences: an entry ranks
 * below every entry that is surely better, and above every one that is surely worse.
 */
export function rankRanges(
  { resampling }: Pick<Task, "resampling">,
  subtask: Subtask,
  gold: SubtaskGold,
  entries: readonly RankedEntry[],
): RankRanges {
  const metric = subtask.metrics[0]!;
  if (entries.length === 0) return { metric: metric.id, entries: [], groups: [] };
  const scoreOf = compileMetric(metric, subtask.labels);
  const direction = isLowerBetter(metric) ? 1 : -1;
  const ranked = entries
    .map(({ id, predictions }) => {
      const counts = countItems(subtask, gold, predictions);
      return { id, counts, score: scoreOf(sumCounts(counts)), range: [1, entries.length] as [number, number] };
    })
    .sort((a, b) => direction * (a.score - b.score) || (a.id < b.id ? -1 : 1));

  const counts = ranked.map((entry) => entry.counts);
  const units = findUnits(resampling, gold, counts);
  const resampled = bootstrap({ units, metrics: [scoreOf], resamples: SCORE_RESAMPLES }, counts);
  const errors = resampled.map(([scores], entry) => scores!.map((score) => score - ranked[entry]!.score));
  const margins = simultaneousMargins(errors);

  const nextApart = ranked.map(() => ranked.length);
  for (let a = 0, pair = 0; a < ranked.length; a++) {
    for (let b = a + 1; b < ranked.length; b++) {
      const [upper, lower] = [ranked[a]!, ranked[b]!];
      const apart = Math.abs(upper.score - lower.score) > margins[pair++]! + TIE;
      if (!apart || !differEnough(units, upper.counts, lower.counts)) continue;
      upper.range[1]--;
      lower.range[0]++;
      nextApart[a] = Math.min(nextApart[a]!, b);
    }
  }
  return {
    metric: metric.id,
    entries: ranked.map(({ id, score, range }) => ({ id, score, range })),
    groups: longestRuns(nextApart),
  };
}
