import { countItems, sumCounts } from "@stancebench/core/metrics/counts";
import { scoreTotals } from "@stancebench/core/metrics/engine";
import { Random } from "@stancebench/core/random";
import type { Interval } from "@stancebench/core/report";
import { scoreIntervals } from "@stancebench/core/statistics/intervals";
import { Pair } from "@stancebench/core/statistics/paired";
import { rankRanges } from "@stancebench/core/statistics/ranks";
import { ALPHA } from "@stancebench/core/statistics/settings";
import { findUnits, type Resampling } from "@stancebench/core/statistics/units";
import { BY_POST, BY_THREAD, type SimulatedTest, STANCE, simulateTest, TEST_THREADS } from "./threads";

/** The share of simulated test sets in which something happened, under each way of resampling. */
export interface Rate {
  thread: number;
  post: number;
}

export interface Study {
  testSets: number;
  /** The size of the sample that stands in for a system's true score. */
  populationThreads: number;
}

const [WEAKER, STRONGER] = [-0.4, 0];
const BOARD = 10;
const THREADS_AT_ONCE = 1_000;

function trueScores(skill: number, threads: number): number[] {
  const random = new Random(1);
  let totals: Float64Array | undefined;
  for (let done = 0; done < threads; done += THREADS_AT_ONCE) {
    const { gold, systems } = simulateTest(THREADS_AT_ONCE, [skill], random);
    totals = sumCounts(countItems(STANCE, gold, systems[0]!)).map((count, cell) => count + (totals?.[cell] ?? 0));
  }
  return Object.values(scoreTotals(STANCE, totals!));
}

/** One rate for each of the outcomes that `judge` returns. Both ways of resampling see the same test sets. */
function measure(
  { testSets }: Study,
  skills: readonly number[],
  judge: (test: SimulatedTest, resampling: Resampling) => boolean[],
): Rate[] {
  const random = new Random(2);
  const outcomes = Array.from({ length: testSets }, () => {
    const test = simulateTest(TEST_THREADS, skills, random);
    return { thread: judge(test, BY_THREAD), post: judge(test, BY_POST) };
  });
  const share = (way: keyof Rate, at: number): number =>
    outcomes.filter((outcome) => outcome[way][at]).length / testSets;
  return outcomes[0]!.thread.map((_, at) => ({ thread: share("thread", at), post: share("post", at) }));
}

function covers([low, high]: Interval, value: number): boolean {
  return low <= value && value <= high;
}

function pairOf({ gold, systems }: SimulatedTest, resampling: Resampling): Pair {
  return new Pair(resampling, STANCE, gold, [systems[0]!, systems[1]!]);
}

/** By metric, how often two equally good systems are called different. */
export function falseRejections(study: Study): Rate[] {
  return measure(study, [STRONGER, STRONGER], (test, way) =>
    pairOf(test, way)
      .pValues()
      .map((p) => p <= ALPHA),
  );
}

/** By metric, how often the interval holds the true score. */
export function scoreCoverage(study: Study): Rate[] {
  const truth = trueScores(STRONGER, study.populationThreads);
  return measure(study, [STRONGER], ({ gold, systems }, way) => {
    const counts = countItems(STANCE, gold, systems[0]!);
    const intervals = scoreIntervals(STANCE, findUnits(way, gold, [counts]), counts);
    return Object.values(intervals).map((interval, metric) => covers(interval, truth[metric]!));
  });
}

/** By metric, how often the paired interval holds the true difference. */
export function differenceCoverage(study: Study): Rate[] {
  const [a, b] = [STRONGER, WEAKER].map((skill) => trueScores(skill, study.populationThreads));
  return measure(study, [STRONGER, WEAKER], (test, way) =>
    pairOf(test, way)
      .intervals()
      .map((interval, metric) => covers(interval, a![metric]! - b![metric]!)),
  );
}

/**
 * How often every range on a board holds its entry's true rank, when neighbours differ by `step` in skill. Equal
 * entries may each claim any of their ranks, so a step of 0 is the hardest case: one false split fails the board.
 */
export function rankCoverage(study: Study, step: number): Rate {
  const skills = Array.from({ length: BOARD }, (_, entry) => STRONGER - step * entry);
  return measure(study, skills, ({ gold, systems }, resampling) => {
    const entries = systems.map((predictions, entry) => ({ id: `${entry}`, predictions }));
    const holds = rankRanges({ resampling }, STANCE, gold, entries).entries.every(({ id, range }) => {
      const skill = skills[Number(id)]!;
      return covers(range, skills.indexOf(skill) + 1) && covers(range, skills.lastIndexOf(skill) + 1);
    });
    return [holds];
  })[0]!;
}
