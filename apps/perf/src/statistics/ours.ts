/** Our side of `pnpm perf statistics`, called like peers/resampling.py. A process of its own shows its peak memory. */
import { readFileSync } from "node:fs";
import { Pair } from "@stancebench/core/statistics/paired";
import { rankRanges } from "@stancebench/core/statistics/ranks";
import { median } from "../measure";
import { BY_POST, BY_THREAD, STANCE } from "../simulation/threads";

export interface Input {
  classes: number;
  gold: number[];
  /** Each item's thread, or its own id where single items are resampled. */
  units: string[];
  ids: string[];
  systems: number[][];
}

export interface Timing {
  seconds: number;
  result: number[];
  /** How far the work raised the process's peak memory. */
  megabytes?: number;
}

const [path, method, rounds] = process.argv.slice(2) as [string, keyof typeof METHODS, string];
const input: Input = JSON.parse(readFileSync(path, "utf8"));
const gold = { ids: input.ids, labels: input.gold, fields: { thread: input.units }, unscoredIds: [] };
const resampling = input.units.every((unit, item) => unit === input.ids[item]) ? BY_POST : BY_THREAD;
const subtask = { ...STANCE, metrics: STANCE.metrics.slice(0, 1) };
const entries = input.systems.map((labels, entry) => ({ id: String(entry), predictions: { labels } }));
const pair = (): Pair => new Pair(resampling, subtask, gold, [entries[0]!.predictions, entries[1]!.predictions]);

const METHODS = {
  bootstrap: (): number[] => pair().intervals()[0]!,
  randomisation: (): number[] => pair().pValues(),
  ranks: (): number[] => {
    const ranked = rankRanges({ resampling }, subtask, gold, entries).entries;
    return [ranked.reduce((sum, { range }) => sum + range[1] - range[0] + 1, 0) / ranked.length ** 2];
  },
};

const before = process.memoryUsage.rss();
const result = METHODS[method]();
const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
const times = Array.from({ length: Number(rounds) }, () => {
  const began = performance.now();
  METHODS[method]();
  return (performance.now() - began) / 1000;
});
console.log(JSON.stringify({ seconds: median(times), result, megabytes } satisfies Timing));
