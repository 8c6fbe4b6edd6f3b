import { encoderVariables, parameterCount } from "@stancebench/nn/encoder/variables";
import type { Backbone } from "./backbone";
import type { ZheguConfig } from "./config";
import type { Example } from "./examples";

/** The share of the machine's matrix-product speed that a whole run reaches. */
const EFFICIENCY = 0.5;
/** Node, TensorFlow and the data. */
const BASE_BYTES = 0.6e9;
/** Weights, two moments, an average, two sets of gradients, and a copy on its way to disk. */
const COPIES_OF_WEIGHTS = 7;
/** Floats that a layer keeps for the backward pass, for each token, in units of its width. */
const KEPT_WIDTHS = 24;

export interface Workload {
  train: readonly Example[];
  dev: readonly Example[];
  test: readonly Example[];
  /** The test texts that may get pseudo-labels. */
  candidates: readonly Example[];
}

function tokensIn({ pair }: Backbone, examples: readonly Example[]): number {
  return examples.reduce((tokens, example) => tokens + pair(example).ids.length, 0);
}

export function expectedBytes(
  backbone: Backbone,
  { pretraining, fineTuning }: ZheguConfig,
  { train }: Workload,
): number {
  const { encoder, maxLength } = backbone;
  const pairs = Math.max(
    pretraining.mlm || pretraining.tcm ? pretraining.batchSize : 0,
    fineTuning.batchSize * (fineTuning.rDrop ? 2 : 1),
  );
  // The longest of many random batches has about a third more tokens than the average one.
  const tokens = pairs * Math.min(maxLength, (1.35 * tokensIn(backbone, train)) / train.length);
  const activations = tokens * encoder.layers * encoder.width * KEPT_WIDTHS;
  return BASE_BYTES + 4 * (COPIES_OF_WEIGHTS * parameterCount(encoderVariables(encoder)) + activations);
}

/** A forward pass costs two operations for each weight and token, and a backward pass twice that. */
export function expectedSeconds(
  backbone: Backbone,
  { pretraining, fineTuning, pseudoLabels }: ZheguConfig,
  workload: Workload,
  subtasks: number,
  operationsPerSecond: number,
): number {
  const { layers, width, innerWidth, vocabularySize } = backbone.encoder;
  const forward = 2 * layers * width * (4 * width + 2 * innerWidth);
  const tokens = (part: keyof Workload): number => tokensIn(backbone, workload[part]);

  const wordHead = pretraining.mlm ? 2 * pretraining.maskShare * width * vocabularySize : 0;
  const pretrainingEpochs = pretraining.mlm || pretraining.tcm ? pretraining.epochs : 0;
  const passes = 1 + Number(fineTuning.rDrop) + Number(fineTuning.fgm);
  const epoch = (trained: number): number => 3 * passes * trained + fineTuning.evaluationsPerEpoch * tokens("dev");
  // About half of the candidates pass the threshold.
  const pseudo = tokens("candidates") + pseudoLabels.epochs * epoch(tokens("train") + tokens("candidates") / 2);
  const eachSubtask =
    fineTuning.epochs * epoch(tokens("train")) + (pseudoLabels.enabled ? pseudo : 0) + tokens("dev") + tokens("test");
  const operations = pretrainingEpochs * 3 * (forward + wordHead) * tokens("train") + subtasks * forward * eachSubtask;
  return operations / (EFFICIENCY * operationsPerSecond);
}
