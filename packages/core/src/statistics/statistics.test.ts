import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countItems, sumCounts } from "../metrics/counts";
import { compileMetric, scoreTotals } from "../metrics/engine";
import { Random } from "../random";
import { subtaskSchema, taskSchema } from "../task";
import { compareSystems } from "./compare";
import { holm } from "./holm";
import { scoreIntervals } from "./intervals";
import { Pair } from "./paired";
import { percentileInterval } from "./quantile";
import { rankRanges } from "./ranks";
import scipy from "./recorded/scipy.json";
import { bootstrap } from "./resample";
import { findUnits } from "./units";

const labels = ["true", "false", "unverified"];
const METRICS = {
  macro_f1: { kind: "macro_f1" },
  accuracy: { kind: "accuracy" },
  rmse: { kind: "rmse" },
  claim_f1: { kind: "f1", labels: ["true", "false"], perGroup: true },
};
const DESIGNS = { threads: { cluster: "thread" }, items: {}, "items within claims": { within: "claim" } };

function subtaskWith(...ids) {
  return subtaskSchema.parse({
    id: "veracity",
    title: "Veracity",
    labels,
    groupBy: ids.includes("claim_f1") ? "claim" : undefined,
    confidence: ids.includes("rmse") ? { threshold: 0.5, abstain: "unverified" } : undefined,
    metrics: ids.map((id) => ({ id, title: id, ...METRICS[id] })),
  });
}

const goldOf = (truth, fields = {}) => ({ ids: truth.map((_, at) => `${at}`), labels: truth, fields, unscoredIds: [] });
const macroF1 = subtaskWith("macro_f1");

function scoreOf(truth, predicted) {
  return scoreTotals(macroF1, sumCounts(countItems(macroF1, goldOf(truth), { labels: predicted }))).macro_f1;
}

/** Four standard errors of a share that was estimated from so many draws. */
const monteCarloError = (share, draws) => 4 * Math.sqrt((share * (1 - share)) / draws) + 1 / draws;

describe.each(Object.entries(scipy))("beside SciPy, resampling %s", (design, { gold, fields, systems, results }) => {
  const subtask = subtaskWith(...Object.keys(results));
  const truth = goldOf(gold, fields);
  const pair = new Pair(DESIGNS[design], subtask, truth, systems);

  // An end's standard error is 0.68 / √resamples of the interval's width.
  function expectEnds(actual, [low, high], resamples) {
    const allowed = (4 * 0.68 * (high - low)) / Math.sqrt(resamples);
    expect(Math.abs(actual[0] - low)).toBeLessThan(allowed);
    expect(Math.abs(actual[1] - high)).toBeLessThan(allowed);
  }

  it.each(Object.keys(results).map((id, at) => [id, at]))("%s agrees within Monte Carlo error", (id, at) => {
    const { interval, difference, pairedInterval, p } = results[id];
    const counts = countItems(subtask, truth, systems[0]);
    const units = findUnits(DESIGNS[design], truth, [counts]);
    expectEnds(scoreIntervals(subtask, units, counts, 10_000)[id], interval, 10_000);
    expect(pair.differences[at]).toBeCloseTo(difference, 12);
    expectEnds(pair.intervals()[at], pairedInterval, 10_000);
    expect(Math.abs(pair.pValues()[at] - p)).toBeLessThan(monteCarloError(p, 10_000));
  });
});

describe("beside exact enumeration", () => {
  const truth = [0, 0, 1, 2, 1, 0, 0, 1, 0, 0];
  const a = [0, 0, 1, 2, 1, 0, 1, 1, 0, 2];
  const b = [1, 0, 0, 0, 1, 1, 1, 0, 0, 0];
  const threadOf = [0, 0, 1, 2, 2, 2, 3, 4, 4, 4];
  const gold = goldOf(truth, { thread: threadOf.map(String) });

  it.each([
    ["threads", threadOf],
    ["items", [...truth.keys()]],
  ])("gives the p-value of all swaps of %s", (design, unitOf) => {
    const swaps = 2 ** (unitOf.at(-1) + 1);
    const gaps = Array.from({ length: swaps }, (_, swap) => {
      const mixed = (own, other) => own.map((label, item) => ((swap >> unitOf[item]) & 1 ? other[item] : label));
      return Math.abs(scoreOf(truth, mixed(a, b)) - scoreOf(truth, mixed(b, a)));
    });
    const exact = gaps.filter((gap) => gap >= gaps[0] - 1e-12).length / swaps;
    const [p] = new Pair(DESIGNS[design], macroF1, gold, [{ labels: a }, { labels: b }]).pValues();
    expect(Math.abs(p - exact)).toBeLessThan(monteCarloError(exact, 10_000));
  });

  it("scores every resample of threads as a test set of its own, also one that lacks a class", () => {
    const exact = Array.from({ length: 5 ** 5 }, (_, draw) => {
      const drawn = [...draw.toString(5).padStart(5, "0")].map(Number);
      const items = drawn.flatMap((thread) => [...truth.keys()].filter((item) => threadOf[item] === thread));
      const [gold, predicted] = [truth, a].map((column) => items.map((item) => column[item]));
      return scoreOf(gold, predicted);
    });
    const counts = countItems(macroF1, gold, { labels: a });
    const metrics = [compileMetric(macroF1.metrics[0], labels)];
    const plan = { units: findUnits(DESIGNS.threads, gold, [counts]), metrics, resamples: 40_000 };
    const [[sampled]] = bootstrap(plan, [counts]);
    expect(new Set(sampled)).toEqual(new Set(exact));
    for (const score of new Set(exact)) {
      const share = (scores) => scores.filter((other) => other <= score).length / scores.length;
      expect(Math.abs(share(sampled) - share(exact))).toBeLessThan(monteCarloError(share(exact), 40_000));
    }
  });
});

/** 400 items, of which a system with this skill knows that share. */
const truth = Array.from({ length: 400 }, (_, at) => at % 3);
function systemOf(skill, seed) {
  const random = new Random(seed);
  return { labels: truth.map((label) => (random.uniform() < skill ? label : random.pick([0, 1, 2]))) };
}

describe("a comparison", () => {
  const task = taskSchema.parse({
    id: "toy",
    title: "",
    summary: "",
    splits: ["test"],
    predictionFormat: { kind: "table" },
    subtasks: [subtaskWith("accuracy")],
  });
  const gold = { split: "test", digest: "0", subtasks: { veracity: goldOf(truth) } };
  const compare = (...systems) =>
    compareSystems(
      task,
      gold,
      systems.map((veracity, at) => ({ name: "ABC"[at], predictions: { veracity } })),
    ).pairs.map((pair) => pair.comparisons.veracity.accuracy);
  const [strong, weak, middling] = [systemOf(0.8, 1), systemOf(0.3, 2), systemOf(0.72, 3)];

  it("finds nothing between a file and itself", () => {
    expect(compare(strong, strong)).toMatchObject([{ difference: 0, interval: [0, 0], p: 1, better: null }]);
  });

  it("mirrors exactly when the files change places, and never gives p = 0", () => {
    const [[forward], [back]] = [compare(strong, weak), compare(weak, strong)];
    expect(forward).toMatchObject({ p: 1 / 10_001, better: "a", conclusion: expect.stringMatching(/^A is better/) });
    expect(back).toMatchObject({ p: forward.p, better: "b", difference: -forward.difference });
    expect(back.interval).toEqual(forward.interval.map((end) => expect.closeTo(-end, 12)).reverse());
  });

  it("corrects for all pairs", () => {
    const results = compare(strong, weak, middling);
    expect(results.map(({ adjustedP }) => adjustedP)).toEqual(holm(results.map(({ p }) => p)));
    expect(results[0].conclusion).toContain("corrected for 3 pairs");
  });

  it("does not depend on the order of the gold's rows", () => {
    const reversed = ({ labels }) => ({ labels: labels.toReversed() });
    const backwards = { ...goldOf(truth.toReversed()), ids: goldOf(truth).ids.toReversed() };
    const pair = new Pair({}, task.subtasks[0], backwards, [reversed(strong), reversed(middling)]);
    expect(compare(strong, middling)).toMatchObject([{ interval: pair.intervals()[0], p: pair.pValues()[0] }]);
  });
});

describe("rank ranges", () => {
  const rangesOf = (subtask, systems) =>
    rankRanges(
      { resampling: {} },
      subtask,
      goldOf(truth),
      Object.entries(systems).map(([id, predictions]) => ({ id, predictions })),
    );

  it("join entries that cannot be told apart, and part those that can", () => {
    const systems = { last: systemOf(0, 1), twin: systemOf(0.6, 2), best: systemOf(0.95, 3), other: systemOf(0.6, 4) };
    const { entries, groups } = rangesOf(macroF1, systems);
    const ranges = Object.fromEntries(entries.map(({ id, range }) => [id, range.join("–")]));
    expect(ranges).toEqual({ best: "1–1", twin: "2–3", other: "2–3", last: "4–4" });
    expect(groups.map((group) => group.join("–"))).toEqual(["0–0", "1–2", "3–3"]);
  });

  it("put the lowest error first", () => {
    const sure = (system) => ({ ...system, confidences: truth.map(() => 0.9) });
    const { entries } = rangesOf(subtaskWith("rmse"), { poor: sure(systemOf(0, 1)), good: sure(systemOf(0.9, 2)) });
    expect(entries).toMatchObject([
      { id: "good", range: [1, 1] },
      { id: "poor", range: [2, 2] },
    ]);
  });

  it("do not part entries that differ on five items", () => {
    const slipped = truth.map((label, at) => (at < 5 ? (label + 1) % 3 : label));
    const { groups } = rangesOf(macroF1, { perfect: { labels: truth }, slipped: { labels: slipped } });
    expect(groups).toEqual([[0, 1]]);
  });
});

it("corrects p-values by Holm's steps", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6].map((p) => expect.closeTo(p, 12)));
});

it("finds the percentiles that sorting would", () => {
  const sameAsSorted = (values) => {
    const sorted = values.toSorted((a, b) => a - b);
    const ends = [sorted[2], sorted[78]].map((end) => expect.closeTo(end, 9));
    expect(percentileInterval(Float64Array.from(values))).toEqual(ends);
  };
  fc.assert(fc.property(fc.array(fc.nat(30), { minLength: 81, maxLength: 81 }), sameAsSorted), { seed: 1 });
});
