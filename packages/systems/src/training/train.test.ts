import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it, vi } from "vitest";
import { chunked } from "./batches";
import { requireMemory } from "./memory";
import { pause } from "./pause";
import { trainShared } from "./shared-stage";
import type { Stage, TrainedStage } from "./stage";
import { train } from "./train";

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, "run-"));
const newContext = (changes = {}) => ({
  folder: newFolder(),
  cache: newFolder(),
  seed: 1,
  progress: silentProgress,
  signal: new AbortController().signal,
  ...changes,
});

/** Twelve steps. Its one weight depends on every batch, position and seed. */
function toyStage(onStep = (_step: number) => {}, devScores = [1, 5, 2, 9, 0, 4]): Stage<number[]> {
  let [weight, taken] = [0, 0];
  return {
    epochs: 3,
    evaluationsPerEpoch: 2,
    batches: (random) => chunked(random.shuffled([1, 2, 3, 4, 5, 6, 7]), 2),
    step(batch, { step, epoch, seed }) {
      onStep(step);
      weight = (weight * 31 + Number(batch.join("")) + step + epoch + seed) % 1_000_003;
      taken++;
      return { loss: weight, tokens: batch.length };
    },
    evaluate: () => ({ score: devScores[taken / 2 - 1]! }),
    result: () => new Map([["weight", { shape: [2], data: Float32Array.of(weight, taken) }]]),
    save: (path) => writeFileSync(path, JSON.stringify([weight, taken])),
    restore(path) {
      [weight, taken] = JSON.parse(readFileSync(path, "utf8"));
    },
  };
}

const outcome = ({ weights, chosen, curve }: TrainedStage) => ({ weights: weights(), chosen, curve });
const unbroken = async () => outcome(await train(newContext(), "toy", toyStage));

it.each([
  ["highest", 8],
  ["lowest", 10],
  ["last", 12],
] as const)("keeps the weights with the %s dev score, and nothing else on disk", async (keep, step) => {
  const context = newContext();
  const trained = await train(context, "toy", () => ({ ...toyStage(), keep }));
  expect(trained.weights().get("weight")!.data[1]).toBe(step);
  expect(trained.curve.map((point) => point.step)).toEqual([2, 4, 6, 8, 10, 12]);
  expect(readdirSync(join(context.folder, "stages", "toy"))).toEqual([
    "checkpoint.json",
    expect.stringMatching(/^checksums-/),
    `weights-${step}.safetensors`,
  ]);
});

describe.each([0, 2, 3, 6, 7, 10])("a run stopped in step %i", (stopAt) => {
  it("goes on after Ctrl-C without repeating a step", async () => {
    const controller = new AbortController();
    const context = newContext();
    const stopping = () => toyStage((step) => step === stopAt && controller.abort());
    await expect(train({ ...context, signal: controller.signal }, "toy", stopping)).rejects.toThrow("aborted");
    const onStep = vi.fn();
    expect(outcome(await train(context, "toy", () => toyStage(onStep)))).toEqual(await unbroken());
    expect(onStep).toHaveBeenCalledTimes(11 - stopAt);
  });

  it("goes on from its last checkpoint after a crash", async () => {
    const context = newContext();
    const crashing = () => toyStage((step) => step === stopAt && expect.fail("crash"));
    await expect(train(context, "toy", crashing)).rejects.toThrow("crash");
    expect(outcome(await train(context, "toy", toyStage))).toEqual(await unbroken());
  });
});

it("survives a crash halfway through saving", async () => {
  const context = newContext();
  const stage = toyStage();
  const save = vi.fn().mockImplementationOnce(stage.save);
  save.mockImplementation((path) => {
    writeFileSync(path, "[");
    throw new Error("crash");
  });
  await expect(train(context, "toy", () => ({ ...stage, save }))).rejects.toThrow("crash");
  expect(outcome(await train(context, "toy", toyStage))).toEqual(await unbroken());
});

it("makes up an evaluation that Ctrl-C cut short", async () => {
  const controller = new AbortController();
  const context = newContext();
  const evaluate = async () => {
    controller.abort();
    await pause(controller.signal);
    return {};
  };
  const stopped = train({ ...context, signal: controller.signal }, "toy", () => ({ ...toyStage(), evaluate }));
  await expect(stopped).rejects.toThrow("aborted");
  expect(outcome(await train(context, "toy", toyStage))).toEqual(await unbroken());
});

it("stops on a loss that is not finite", async () => {
  const diverging = () => ({ ...toyStage(), step: () => ({ loss: NaN, tokens: 1 }) });
  await expect(train(newContext(), "toy", diverging)).rejects.toThrow("toy diverged: the loss at step 1 is NaN");
});

it("shares a stage between runs with the same seed and key only", async () => {
  const cache = newFolder();
  const open = vi.fn(() => toyStage());
  const run = async (seed: number, key: unknown) =>
    outcome(await trainShared(newContext({ cache, seed }), "toy", key, open));
  const [first, alongside] = await Promise.all([run(1, { rate: 1 }), run(1, { rate: 1 })]);
  expect(alongside).toEqual(first);
  open.mockClear();
  expect(await run(1, { rate: 1 })).toEqual(await unbroken());
  expect(open).not.toHaveBeenCalled();
  await run(1, { rate: 2 });
  expect(await run(2, { rate: 1 })).not.toEqual(first);
  expect(open).toHaveBeenCalledTimes(2);
});

it("says how much memory is missing", () => {
  expect(() => requireMemory(9e9, "Training", 4e9)).toThrow("needs about 9.0 GB of memory, and 4.0 GB is free");
  expect(() => requireMemory(1e6, "Training")).not.toThrow();
});
