import { encoderVariables, parameterCount } from "@stancebench/nn/encoder/variables";
import { measureSpeed } from "../training/speed";
import type { Backbone } from "./backbone";
import type { Example } from "./examples";
import type { FineTuningConfig } from "./settings";

/** The share of the machine's matrix-product speed that a whole run reaches. */
const EFFICIENCY = 0.6;
/** Node, TensorFlow with its compiled kernels, and the data. */
const BASE_BYTES = 1.4e9;
/** Weights, two moments, an average, two sets of gradients, and a copy on its way to disk. */
const COPIES_OF_WEIGHTS = 7;
/** Floats that a layer keeps for the backward pass, for each token, in units of its width. */
const KEPT_WIDTHS = 24;

type Examples = readonly Example[];

export function tokensIn({ pair }: Backbone, examples: Examples): number {
  return examples.reduce((tokens, example) => tokens + pair(example).ids.length, 0);
}

/** R-Drop holds two passes over a batch. */
export function pairsAtOnce({ batchSize, rDrop }: FineTuningConfig): number {
  return batchSize * (rDrop ? 2 : 1);
}

export function expectedBytes(backbone: Backbone, train: Examples, pairs: number): number {
  const { encoder, reading } = backbone;
  // The longest of many random batches has about a third more tokens than the average one.
  const tokens = pairs * Math.min(reading.maxLength, (1.35 * tokensIn(backbone, train)) / train.length);
  const activations = tokens * encoder.layers * encoder.width * KEPT_WIDTHS;
  return BASE_BYTES + 4 * (COPIES_OF_WEIGHTS * parameterCount(encoderVariables(encoder)) + activations);
}

/** Two for each weight and token. A backward pass costs twice as many. */
export function forwardOperations(backbone: Backbone, examples: Examples): number {
  const { layers, width, innerWidth } = backbone.encoder;
  return 2 * layers * width * (4 * width + 2 * innerWidth) * tokensIn(backbone, examples);
}

export function fineTuningOperations(
  backbone: Backbone,
  { epochs, rDrop, fgm, evaluationsPerEpoch }: FineTuningConfig,
  train: Examples,
  dev: Examples,
): number {
  const passes = 1 + Number(rDrop) + Number(fgm);
  return (
    epochs * (3 * passes * forwardOperations(backbone, train) + evaluationsPerEpoch * forwardOperations(backbone, dev))
  );
}

/** On this machine, as busy as it is now. Needs `loadRuntime()` first. */
export function secondsFor(operations: number): number {
  return operations / (EFFICIENCY * measureSpeed());
}
