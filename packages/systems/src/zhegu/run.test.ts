import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Progress, silentProgress } from "@stancebench/core/progress";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, expect, it } from "vitest";
import { findSystem } from "../catalogue";
import { runBench } from "../harness/bench";
import { type BenchRequest, planBench } from "../harness/plan";
import type { FinishedRun } from "../harness/run";
import { labelTable } from "../predict/label-table";
import { writeTinyBackbone } from "../transformer/recorded/tiny-backbone";

const scratch = scratchFolder();
const backbone = join(scratch, "backbone");
const TINY = [`backbone=${backbone}`, "layers=1", "maxLength=16", "trainItems=48", "pseudoLabels.threshold=0"];
const listener = { progress: silentProgress, signal: new AbortController().signal };

async function bench(name: string, request: Partial<BenchRequest> = {}, surroundings = {}) {
  const usual = { preset: "smoke", task: "sample-mandates", subtask: "stance", set: TINY } as const;
  const plan = await planBench(findSystem("zhegu"), { ...usual, out: join(scratch, name), ...request }, {});
  return (await runBench(plan, { cache: join(scratch, `${name}-cache`), ...listener, ...surroundings }))[0]!;
}

const table = (rows: object[]) => ({ name: "rows.json", bytes: Buffer.from(JSON.stringify(rows)) });
const near = ({ id, label, confidence }: { id: string; label: string; confidence?: number }) => ({
  id,
  answers: { stance: { label, confidence: expect.closeTo(confidence!, 5) } },
});

let unbroken: FinishedRun;

beforeAll(async () => {
  writeTinyBackbone(backbone);
  unbroken = await bench("unbroken");
});

it("runs every stage, and says that it read test texts", () => {
  const { curve, notes } = unbroken.record;
  expect([...new Set(curve.map(({ stage }) => stage))]).toEqual([
    "pre-training",
    "stance",
    "stance with pseudo-labels",
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/test texts got a stance pseudo-label/));
});

it("resumes in the middle of an epoch to the same answers, bit for bit", async () => {
  const controller = new AbortController();
  const progress: Progress = {
    note: () => {},
    start: (label) => ({ update: (done) => label === "stance" && done === 2 && controller.abort(), finish: () => {} }),
  };
  await expect(bench("stopped", {}, { progress, signal: controller.signal })).rejects.toThrow("Stopped");
  const resumed = await bench("stopped");
  expect(resumed.output.test).toEqual(unbroken.output.test);
  expect(resumed.record.curve).toEqual(unbroken.record.curve);
});

it.each(["sample-mandates", "sample-rumours"])("labels a table of %s as the run itself did", async (task) => {
  const set = [...TINY, "pseudoLabels.enabled=false", "fineTuning.pooling=attention", "fineTuning.rDrop=false"];
  const run = task === "sample-mandates" ? unbroken : await bench(task, { task, set });
  const { items } = await planBench(findSystem("zhegu"), { preset: "smoke", task }, {});
  const rows = items.test.map(({ id, text, fields: { claim, parent } }) => ({ id, text, claim, parent }));
  const labelled = await labelTable(table(rows), { run: run.folder }, listener);
  expect(labelled.rows).toEqual(run.output.test.stance!.map(near));
});

it("leaves a row with no text unlabelled, and in its place", async () => {
  const rows = ["masks", " ", "not masks"].map((text) => ({ text, claim: "face masks" }));
  const labelled = await labelTable(table(rows), { run: unbroken.folder }, listener);
  expect(labelled.rows.map(({ id, answers }) => [id, "stance" in answers])).toEqual([
    ["1", true],
    ["2", false],
    ["3", true],
  ]);
});

it("refuses a subtask with no dev labels before it trains anything", async () => {
  const request = { preset: "smoke", task: "sample-mandates", set: TINY, out: join(scratch, "bare") } as const;
  const plan = await planBench(findSystem("zhegu"), request, {});
  const dev = plan.items.dev.map((item) => ({ ...item, labels: { stance: item.labels.stance! } }));
  const cache = join(scratch, "bare-cache");
  const running = runBench({ ...plan, items: { ...plan.items, dev } }, { cache, ...listener });
  await expect(running).rejects.toThrow("No dev item of sample-mandates has a premise label");
  expect(existsSync(cache)).toBe(false);
});

it("refuses what the backbone or the machine cannot do before training", async () => {
  await expect(bench("long", { set: [...TINY, "maxLength=128"] })).rejects.toThrow("reads at most 16 tokens");
  await expect(bench("wide", { set: [...TINY, "fineTuning.batchSize=1e12"] })).rejects.toThrow("GB of memory");
  await expect(labelTable(table([]), { run: scratch }, listener)).rejects.toThrow("holds no finished run");
});
