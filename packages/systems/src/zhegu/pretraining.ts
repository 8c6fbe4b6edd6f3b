import { Random } from "@stancebench/core/random";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import { encode } from "@stancebench/nn/encoder/encoder";
import { maskedWordLogits, maskedWordVariables, pooler, poolerVariables } from "@stancebench/nn/encoder/heads";
import { dense, denseVariables } from "@stancebench/nn/encoder/layers";
import { filledRows, PACKED_INPUTS, pack } from "@stancebench/nn/encoder/packing";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import { compile } from "@stancebench/nn/graph/compile";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Feed, Step } from "@stancebench/nn/graph/step";
import { DYNAMIC, float32, int32, type Tensor, type Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { add, mean, multiply, sum } from "@stancebench/nn/ops/arithmetic";
import { crossEntropy } from "@stancebench/nn/ops/losses";
import { concat, dimension, slice } from "@stancebench/nn/ops/shapes";
import type { Weights } from "@stancebench/nn/weights/weights";
import { chunked } from "../training/batches";
import type { Stage } from "../training/stage";
import type { Backbone } from "../transformer/backbone";
import type { Example } from "../transformer/examples";
import { optimise } from "../transformer/optimiser";
import { linearWarmUp } from "../transformer/warm-up";
import type { PretrainingConfig } from "./config";
import { logFrequencies, type MaskedBatch, maskTokens } from "./mlm";
import { claimsOf, drawClaim } from "./tcm";

const INPUTS = {
  ...PACKED_INPUTS,
  masked: int32(DYNAMIC),
  targets: int32(DYNAMIC),
  /** One over the number of masked tokens, and 0 for filler. */
  targetWeights: float32(DYNAMIC),
  matches: int32(DYNAMIC),
  rateFactor: float32(),
};

type Input = keyof typeof INPUTS;

export function pretrainingVariables(encoder: EncoderConfig, { mlm, tcm }: PretrainingConfig): Variable[] {
  return [
    ...encoderVariables(encoder),
    ...(mlm ? maskedWordVariables(encoder) : []),
    ...(tcm ? [...poolerVariables(encoder), ...denseVariables("matching", encoder.width, 2)] : []),
  ];
}

/** Of the sum of the MLM and TCM losses. */
export function pretrainingGradients(
  encoder: EncoderConfig,
  settings: PretrainingConfig,
  batch: Record<Input, Tensor>,
): { loss: Tensor; gradients: Tensors } {
  const { starts, masked } = batch;
  return gradientsOf(readAll(pretrainingVariables(encoder, settings)), (weights) => {
    // The last layer is needed for each pair's first token and for the masked ones only.
    const states = encode(encoder, weights, batch, { training: true, onlyTokens: concat([starts, masked], 0) }).at(-1)!;
    const pairs = dimension(starts, 0);
    const losses: Tensor[] = [];
    if (settings.mlm) {
      const logits = maskedWordLogits(encoder, weights, slice(states, 0, pairs, dimension(masked, 0)));
      losses.push(sum(multiply(crossEntropy(logits, batch.targets), batch.targetWeights)));
    }
    if (settings.tcm) {
      const logits = dense(weights, "matching", pooler(weights, slice(states, 0, 0, pairs)));
      losses.push(mean(crossEntropy(logits, batch.matches)));
    }
    return losses.reduce((total, loss) => add(total, loss));
  });
}

export function pretrainingStep(encoder: EncoderConfig, settings: PretrainingConfig): Step<Input, "loss"> {
  return {
    inputs: INPUTS,
    run(batch) {
      const { loss, gradients } = pretrainingGradients(encoder, settings, batch);
      const all = { variables: pretrainingVariables(encoder, settings), rate: settings.rate };
      optimise(gradients, { all }, batch.rateFactor, settings);
      return { loss };
    },
  };
}

export function pretrainingFeeds(
  encoder: EncoderConfig,
  { pairs, positions, targets }: MaskedBatch,
  matches: number[],
  rateFactor: number,
): Record<Input, Feed> & { sequenceOf: Int32Array } {
  const length = filledRows(targets.length);
  const filled = (values: number[]): Int32Array => Int32Array.from({ length }, (_, at) => values[at] ?? 0);
  return {
    ...pack(encoder, pairs),
    masked: filled(positions),
    targets: filled(targets),
    targetWeights: new Float32Array(length).fill(1 / targets.length, 0, targets.length),
    matches: Int32Array.from(matches),
    rateFactor,
  };
}

/** Further pre-training on the training texts. Masks and claims are drawn anew at every step. */
export function pretrainingStage(
  { encoder, tokenizer, pair }: Backbone,
  values: Weights,
  examples: readonly Example[],
  settings: PretrainingConfig,
  seed: number,
): Stage<Example[]> {
  const texts = examples.map(({ text }) => text);
  const wordBias = { shape: [encoder.vocabularySize], data: logFrequencies(texts, encoder.vocabularySize) };
  // A backbone's own bias, if it has one, comes later and so wins.
  const start = new Map([["mlm.bias", wordBias], ...values]);
  const options = { seed, values: start, bfloat16: settings.bfloat16 };
  const program = compile({ train: pretrainingStep(encoder, settings) }, options);
  const claims = claimsOf(examples);
  const { maskId, specialIds } = tokenizer;
  const share = settings.mlm ? settings.maskShare : 0;
  const masking = { maskId, specialIds, share, vocabularySize: encoder.vocabularySize };
  return {
    epochs: settings.epochs,
    batches: (random) => chunked(random.shuffled(examples), settings.batchSize),
    step(batch, position) {
      const random = new Random(position.seed);
      const drawn = batch.map(({ claim }) => drawClaim(claim, claims, settings.tcm ? settings.drawShare : 0, random));
      const pairs = batch.map(({ text }, at) => pair({ text, claim: drawn[at]!.claim }));
      const matches = drawn.map(({ label }) => label);
      const rateFactor = linearWarmUp(position, settings.warmup);
      const feeds = pretrainingFeeds(encoder, maskTokens(pairs, masking, random), matches, rateFactor);
      return { loss: program.run("train", feeds, position.seed).loss.data[0]!, tokens: feeds.sequenceOf.length };
    },
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    result: () => program.read(encoderVariables(encoder)),
    close: () => program.close(),
  };
}
