import type { Tensor, Tensors } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import { relu, tanh } from "../ops/activations";
import type { EncoderConfig } from "./config";
import { encode } from "./encoder";
import { dense, denseVariables } from "./layers";
import type { PackedBatch } from "./packing";

/** Each of transformers' …ForSequenceClassification classes puts two layers on the first token's state. */
const HEADS = {
  bert: { hidden: "pooler.dense", activation: tanh, output: "classifier" },
  roberta: { hidden: "classifier.dense", activation: tanh, output: "classifier.out_proj" },
  distilbert: { hidden: "pre_classifier", activation: relu, output: "classifier" },
};

export function sequenceHeadVariables({ family, width }: EncoderConfig, classes: number): Variable[] {
  const { hidden, output } = HEADS[family];
  return [...denseVariables(hidden, width, width), ...denseVariables(output, width, classes)].map((variable) => ({
    ...variable,
    init: "given",
  }));
}

/** [sequences, classes], with dropout off. */
export function sequenceLogits(config: EncoderConfig, weights: Tensors, batch: PackedBatch): Tensor {
  const { hidden, activation, output } = HEADS[config.family];
  const firstStates = encode(config, weights, batch, { training: false, onlyTokens: batch.starts }).at(-1)!;
  return dense(weights, output, activation(dense(weights, hidden, firstStates)));
}
