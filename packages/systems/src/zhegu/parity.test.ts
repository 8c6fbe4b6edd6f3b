import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromCheckpoint } from "@stancebench/nn/encoder/checkpoint-names";
import { parseEncoderConfig } from "@stancebench/nn/encoder/config";
import { pack } from "@stancebench/nn/encoder/packing";
import { compile } from "@stancebench/nn/graph/compile";
import type { Feed, Step } from "@stancebench/nn/graph/step";
import type { Tensors } from "@stancebench/nn/graph/tensor";
import type { Variable } from "@stancebench/nn/graph/variables";
import { averageOf } from "@stancebench/nn/optimisers/moving-average";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { readSafetensors } from "@stancebench/nn/weights/safetensors";
import { beforeAll, describe, expect, it } from "vitest";
import { classifierVariables } from "../transformer/classifier";
import { fineTuningGradients, fineTuningStep } from "../transformer/fine-tuning";
import { linearWarmUp } from "../transformer/warm-up";
import { presets } from "./config";
import { pretrainingFeeds, pretrainingGradients, pretrainingStep, pretrainingVariables } from "./pretraining";

// STANCEBENCH_PARITY names a folder that record_zhegu_steps.py filled from a real model.
const folders = process.env.STANCEBENCH_PARITY
  ? [process.env.STANCEBENCH_PARITY]
  : ["bert", "roberta"].map((name) => join(import.meta.dirname, "../transformer/recorded", name));

function distance(a: Float32Array, b?: Float32Array) {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at]! - (b?.[at] ?? 0)) ** 2;
  return Math.sqrt(total);
}

beforeAll(() => loadRuntime().then(() => {}));

describe.each(folders.map((folder) => [folder.split("/").at(-1), folder]))("%s against PyTorch", (_, folder) => {
  const json = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const encoder = parseEncoderConfig(json("config.json"), folder);
  const recorded = (name: string) =>
    fromCheckpoint(encoder, readSafetensors(join(folder, `${name}.safetensors`)), folder);
  const record = json("steps.json");
  const rateFactor = (step: number) => linearWarmUp({ step, steps: 4, epoch: 0, seed: 0 }, 0.25);

  function expectParity<Input extends string>(
    stage: "pretraining" | "fineTuning",
    train: Step<Input, "loss">,
    gradientsOf: (inputs: never) => { gradients: Tensors },
    feeds: Record<Input, Feed>[],
    variables: Variable[],
    kept = (variable: Variable) => variable,
  ) {
    const start = recorded("model");
    const probe = { inputs: train.inputs, run: (inputs: never) => gradientsOf(inputs).gradients };
    const program = compile({ train, probe }, { seed: 0, values: start });
    const gradients = program.run("probe", feeds[0]!);
    const losses = feeds.map((batch) => program.run("train", batch).loss.data[0]!);
    const weights = program.read(variables.map(kept));
    program.close();

    const [theirGradients, theirWeights] = [recorded(`${stage}-gradients`), recorded(`${stage}-weights`)];
    expect(Object.keys(gradients).sort()).toEqual([...theirGradients.keys()].sort());
    // Softmax ignores the keys' bias, so its gradient is rounding error in both programs.
    const meaningful = variables.filter(({ name }) => !name.endsWith("key.bias"));
    const worst = (errorOf: (variable: Variable) => number) => Math.max(...meaningful.map(errorOf));
    const errors = {
      loss: Math.max(...losses.map((loss, step) => Math.abs(loss / record[stage].losses[step] - 1))),
      gradient: worst(({ name }) => {
        const { data } = theirGradients.get(name)!;
        return distance(data, gradients[name]!.data) / distance(data);
      }),
      // Against how far the steps moved the weight, which is a stricter measure than its size.
      weight: worst((variable) => {
        const { data } = theirWeights.get(variable.name)!;
        return distance(data, weights.get(kept(variable).name)!.data) / distance(data, start.get(variable.name)!.data);
      }),
    };
    if (process.env.STANCEBENCH_PARITY) console.info(stage, errors);
    expect(errors.loss).toBeLessThan(1e-4);
    expect(errors.gradient).toBeLessThan(1e-3);
    expect(errors.weight).toBeLessThan(1e-2);
  }

  it("pre-trains alike: MLM, TCM, clipping, warm-up and AdamW", () => {
    const settings = { ...presets.paper.pretraining, ...record.pretraining.settings };
    const batches: (Parameters<typeof pretrainingFeeds>[1] & { labels: number[] })[] = record.pretraining.batches;
    expectParity(
      "pretraining",
      pretrainingStep(encoder, settings),
      (inputs) => pretrainingGradients(encoder, settings, inputs),
      batches.map((batch, step) => pretrainingFeeds(encoder, batch, batch.labels, rateFactor(step))),
      pretrainingVariables(encoder, settings),
    );
  });

  it("fine-tunes alike: R-Drop, FGM, two rates and EMA", () => {
    const settings = { ...presets.paper.fineTuning, ...record.fineTuning.settings };
    const classifier = { encoder, pooling: "mean", labels: ["a", "b", "c"] } as const;
    const batches: { pairs: Parameters<typeof pack>[1]; labels: number[] }[] = record.fineTuning.batches;
    expectParity(
      "fineTuning",
      fineTuningStep(classifier, settings),
      (inputs) => fineTuningGradients(classifier, settings, inputs),
      batches.map(({ pairs, labels }, step) => ({
        ...pack(encoder, pairs),
        labels: Int32Array.from(labels),
        classWeights: Float32Array.from(labels, () => 1),
        rateFactor: rateFactor(step),
      })),
      classifierVariables(classifier),
      averageOf,
    );
  });
});
