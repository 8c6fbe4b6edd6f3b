import { describe, expect, it } from "vitest";
import { buildGold } from "../gold";
import { taskSchema } from "../task";
import { analyseSubtask } from "./analyse";
import { hardItems } from "./hard-items";
import { disagreements, itemsInCell } from "./items";
import { findOverlap } from "./overlap";
import { progressOverTime } from "./progress";
import { postInThread } from "./thread";

const task = taskSchema.parse({
  id: "toy",
  title: "",
  summary: "",
  splits: ["test"],
  predictionFormat: { kind: "table" },
  slices: ["depth", "platform"],
  subtasks: [
    {
      id: "veracity",
      title: "",
      labels: ["true", "false", "unverified"],
      confidence: { threshold: 0.5, abstain: "unverified" },
      metrics: ["accuracy", "rmse"].map((kind) => ({ id: kind, title: kind, kind })),
    },
  ],
});
const [subtask] = task.subtasks;
const truth = [0, 0, 0, 0, 0, 0, 1, 2];
const items = truth.map((label, at) => ({
  id: `i${at}`,
  text: "",
  fields: { depth: at < 6 ? "10" : "2", platform: "reddit" },
  labels: { veracity: subtask.labels[label] },
}));
const gold = buildGold(task, "test", items).subtasks.veracity;
const system = { labels: [0, 0, 0, 0, 1, 1, 0, 2], confidences: [1, 0.9, 0.9, 0.6, 0.2, 0.4, 0.6, 0] };

describe("one system's errors", () => {
  const { slicings, notices, reliability } = analyseSubtask(task, subtask, gold, system);

  it("scores each slice alone, in numeric order, with intervals only where there are enough units", () => {
    expect(slicings.map(({ field }) => field)).toEqual(["depth"]);
    const [small, large] = slicings[0].slices;
    expect(small).toMatchObject({ value: "2", items: 2, scores: { accuracy: 0.5 } });
    expect(small.intervals).toEqual({});
    expect(large).toMatchObject({ value: "10", items: 6, scores: { accuracy: 4 / 6 } });
    expect(large.intervals.accuracy[0]).toBeLessThan(4 / 6);
  });

  it("notices a class that the threshold leaves unpredicted", () => {
    expect(notices).toEqual(['"false" is never predicted, so its F1 is 0 (1 gold item).']);
  });

  it("bins confidences, and leaves written abstentions out", () => {
    expect(reliability.bins.map(({ from, items, accuracy }) => [from, items, accuracy])).toEqual([
      [0.2, 1, 0],
      [0.4, 1, 0],
      [0.6, 2, 0.5],
      [0.9, 3, 1],
    ]);
    expect(reliability.calibrationError).toBeCloseTo((0.2 + 0.4 + 0.2 + 0.2) / 7, 12);
  });

  it("lists a cell's items as they were scored, the most confident first", () => {
    const inCell = itemsInCell(subtask, gold, system, { gold: "true", predicted: "unverified" });
    expect(inCell.map(({ id }) => id)).toEqual(["i5", "i4"]);
  });
});

describe("several systems' errors", () => {
  const sure = (labels) => ({ labels, confidences: labels.map(() => 1) });
  const other = sure([1, 0, 0, 0, 0, 2, 0, 2]);

  it("lists what only one side gets right", () => {
    expect(disagreements(subtask, gold, system, other)).toEqual({
      a: [{ id: "i0", gold: "true", a: "true", b: "false" }],
      b: [{ id: "i4", gold: "true", a: "unverified", b: "true" }],
    });
  });

  it("finds what all get wrong, counting neither copies nor constant answers", () => {
    const found = hardItems(subtask, gold, [system, other, other, sure(truth.map(() => 0))]);
    expect(found).toEqual({
      systems: 2,
      total: 2,
      items: [
        { id: "i5", gold: "true", wrong: 2, instead: "unverified", votes: 2 },
        { id: "i6", gold: "false", wrong: 2, instead: "true", votes: 2 },
      ],
    });
  });
});

it("finds retweets of training texts, and calls one conflicting only under the same claim", () => {
  const item = (id, text, claim, stance) => ({ id, text, fields: { claim }, labels: { stance } });
  const train = [item("t", "Masks keep us all safe", "masks", "FAVOR"), item("short", "Wow", "masks", "NONE")];
  const overlap = findOverlap(train, [
    item("elsewhere", "masks keep us ALL safe!", "schools", "NONE"),
    item("opposed", "RT @someone: Masks keep us all safe https://t.co/x", "masks", "AGAINST"),
    item("chance", "Wow", "masks", "FAVOR"),
    item("unscored", "Masks keep us all safe", "masks", undefined),
  ]);
  expect(overlap).toMatchObject({ items: 3, repeated: 2, conflicting: 1 });
  expect(overlap.examples.map(({ id }) => id)).toEqual(["opposed", "elsewhere"]);
});

it("shows a post in its thread, with orphans and looping parents", () => {
  const parents = { source: undefined, a: "source", orphan: "deleted", b: "a", c: "b", x: "y", y: "x" };
  const posts = Object.entries(parents).map(([id, parent]) => ({ id, text: "", fields: { thread: "source", parent } }));
  expect(postInThread(posts, "b").map(({ id, depth, role }) => `${id} ${depth} ${role}`)).toEqual([
    "source 0 ancestor",
    "a 1 ancestor",
    "b 2 target",
    "c 3 reply",
    "orphan 1 other",
    "x 0 other",
    "y 1 other",
  ]);
});

it("follows the best score over time, also where lower is better", () => {
  const scored = [0.5, 0.7, 0.4].map((score, day) => ({ at: `2027-01-0${day + 1}T00:00:00Z`, name: "", score }));
  const bests = (metric) => progressOverTime(metric, scored.toReversed()).map(({ best }) => best);
  expect(subtask.metrics.map(bests)).toEqual([
    [0.5, 0.7, 0.7],
    [0.5, 0.5, 0.4],
  ]);
});
