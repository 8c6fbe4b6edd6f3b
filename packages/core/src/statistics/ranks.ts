import type { SubtaskGold } from "../gold";
import { countItems, type ItemCounts, sumCounts } from "../metrics/counts";
import { isLowerBetter } from "../metrics/definition";
import { compileMetric } from "../metrics/engine";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask, Task } from "../task";
import { contributionsOf } from "./contributions";
import type { RankRanges } from "./models";
import { FEWEST_TELLING_UNITS } from "./settings";
import { simultaneousThresholds } from "./thresholds";
import { type Kind, listUnits } from "./units";

export interface RankedEntry {
  id: string;
  predictions: SubtaskPredictions;
}

/** No exact test would pass a gap that rests on a handful of units. */
function differEnough(units: readonly Kind[], a: ItemCounts, b: ItemCounts): boolean {
  const differs = (item: number): boolean =>
    a.cells[item] !== b.cells[item] || a.squaredErrors?.[item] !== b.squaredErrors?.[item];
  let differing = 0;
  for (const { items } of units) {
    if (items.some(differs)) differing++;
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
 * Rank ranges on the subtask's ranking metric, from a simultaneous test of all pairs of entries: an entry ranks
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

  const units = listUnits(resampling, gold);
  const thresholds = simultaneousThresholds(ranked.map(({ counts }) => contributionsOf(scoreOf, counts, units)));

  const nextApart = ranked.map(() => ranked.length);
  for (let a = 0, pair = 0; a < ranked.length; a++) {
    for (let b = a + 1; b < ranked.length; b++) {
      const [upper, lower] = [ranked[a]!, ranked[b]!];
      const apart = Math.abs(upper.score - lower.score) > thresholds[pair++]!;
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
