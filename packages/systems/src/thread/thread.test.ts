import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { Random } from "@stancebench/core/random";
import { findTask } from "@stancebench/tasks/catalogue";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { findSystem } from "../catalogue";
import { runBench } from "../harness/bench";
import { planBench } from "../harness/plan";
import { labelTable } from "../predict/label-table";
import { writeTinyBackbone } from "../transformer/recorded/tiny-backbone";
import { bestOffsets, byClass, drawEpoch } from "./balance";
import { threadFeatures } from "./features";
import { heldOutScores } from "./held-out-events";
import { trainVeracity, veracitySchema, verdicts } from "./veracity";

const scratch = scratchFolder();
const veracity = findTask("sample-rumours").subtasks.find(({ unit }) => unit === "thread")!;
const SETTINGS = { veracityC: 1, replyWords: { events: 2, weight: 10 } };

it("takes every rare post and a new sample of the common ones in each epoch", () => {
  const labels = [...Array(100).fill(0), ...Array(5).fill(1), ...Array(8).fill(3)];
  const [first, second] = [1, 2].map((seed) => drawEpoch(byClass(labels, 4), 2, new Random(seed)));
  const counts = [0, 1, 2, 3].map((label) => first!.filter((at) => labels[at] === label).length);
  expect(counts).toEqual([10, 5, 0, 8]);
  expect(new Set(first).size).toBe(23);
  expect(new Set(first)).not.toEqual(new Set(second));
});

it("favours a rare class just as far as the score gains by it", () => {
  const rows = [Float32Array.of(0.6, 0.4), Float32Array.of(0.7, 0.3)];
  const right = (gold: number[]) => (labels: number[]) => labels.filter((label, at) => label === gold[at]).length;
  expect(bestOffsets(rows, [40, 10], right([1, 0]))).toEqual({ strength: 0.5, offsets: [0, Math.log(2)] });
  expect(bestOffsets(rows, [40, 10], right([0, 0])).strength).toBe(0);
});

it("describes a thread by its source and its replies' stances, in any order", () => {
  const posts = [
    { id: "b", text: "No", fields: { thread: "a", parent: "a" } },
    { id: "a", text: "Is it? https://t.co/1", fields: { thread: "a" } },
    { id: "c", text: "9 dead", fields: { thread: "c" } },
  ] as Parameters<typeof threadFeatures>[0];
  const stances = [Float32Array.of(0, 1), Float32Array.of(0.75, 0.25), Float32Array.of(1, 0)];
  expect(threadFeatures(posts, stances).map(({ features }) => features)).toEqual([
    [1, 1, 0, Math.log1p(7), 0.75, 0.25, 0.25, 0.75],
    [0, 0, 1, Math.log1p(6), 1, 0, 0.5, 0.5],
  ]);
  expect(threadFeatures(posts, stances).map(({ words }) => words)).toEqual([["no"], []]);
});

it("is sure of true and false threads, and gives unverified ones a confidence near 0", () => {
  const threads = (labels: readonly string[]) =>
    labels.map((label, at) => ({
      source: { id: label, text: "", fields: {}, labels: { [veracity.id]: label } },
      features: [7, ...labels.map((_, other) => Number(other === at))],
      words: [],
    }));
  const all = threads(veracity.labels);
  const model = trainVeracity(veracity, { train: [...all, ...all], dev: all }, SETTINGS);
  const [yes, no, unsure] = verdicts(JSON.parse(JSON.stringify(model)), veracity, all);
  expect([yes, no]).toEqual(["true", "false"].map((id) => ({ id, label: id, confidence: expect.closeTo(1, 2) })));
  expect(unsure!.confidence).toBeCloseTo(0, 2);

  const neverTrue = threads(["unverified", "false"]);
  const partial = trainVeracity(veracity, { train: neverTrue, dev: [] }, SETTINGS);
  expect(verdicts(partial, veracity, neverTrue).map(({ label }) => label)).toEqual(["false", "false"]);
});

/** Three events, each with a thread of each label. */
const threadsSaying = (wordOf) =>
  ["fire", "flood", "storm"].flatMap((event) =>
    veracity.labels.map((label) => ({
      source: {
        id: `${event} ${label}`,
        text: "",
        fields: { event, thread: `${event} ${label}` },
        labels: { [veracity.id]: label },
      },
      features: [0],
      words: [event, wordOf(event, label)],
    })),
  );

it("learns from the words that events share, and gets no credit for those of one event", () => {
  const general = threadsSaying((_, label) => label);
  const particular = threadsSaying((event, label) => event + label);
  expect(trainVeracity(veracity, { train: general, dev: [] }, SETTINGS).vocabulary).toEqual(veracity.labels);
  const score = (threads, events) =>
    heldOutScores(findTask("sample-rumours"), veracity, threads, { veracityC: 1, replyWords: { events, weight: 10 } });
  expect(score(general, 2).macro_f1).toBe(1);
  expect(score(particular, 1).macro_f1).toBeCloseTo(1 / 6);
  expect(score(general.slice(0, 3), 1)).toBeUndefined();
});

it("judges with a saved model of format 1", () => {
  const threads = [0, 1, 2].map((label) => ({ features: [0, 1, 2].map((at) => Number(at === label)), label }));
  const model = veracitySchema.parse({ formatVersion: 1, threads, c: 1, temperature: 0.25 });
  const asked = ["true", "false"].map((id) => ({
    source: { id },
    features: threads[veracity.labels.indexOf(id)].features,
    words: ["hoax"],
  }));
  expect(verdicts(model, veracity, asked).map(({ label }) => label)).toEqual(["true", "false"]);
});

it("enters both subtasks, and its saved run labels a table as the run itself did", async () => {
  const backbone = join(scratch, "backbone");
  writeTinyBackbone(backbone);
  const set = [`backbone=${backbone}`, "reading.maxLength=16"];
  const request = { preset: "smoke", task: "sample-rumours", set, out: join(scratch, "run") } as const;
  const plan = await planBench(findSystem("thread"), request, {});
  const listener = { progress: silentProgress, signal: new AbortController().signal };
  const { folder, output, record } = (await runBench(plan, { cache: join(scratch, "cache"), ...listener }))[0]!;
  expect(record.subtasks).toEqual(["stance", "veracity"]);

  const rows = plan.items.test.map(({ id, text, fields: { parent } }) => ({ id, text, parent }));
  const file = { name: "rows.json", bytes: Buffer.from(JSON.stringify(rows)) };
  const labelled = (await labelTable(file, { run: folder }, listener)).rows;
  for (const subtask of record.subtasks) {
    const answers = labelled.flatMap(({ id, answers }) => (answers[subtask] ? [{ id, ...answers[subtask] }] : []));
    expect(answers).toEqual(output.test[subtask]);
  }
});
