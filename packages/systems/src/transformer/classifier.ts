import type { Answer } from "@stancebench/core/predictions";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import { encode } from "@stancebench/nn/encoder/encoder";
import { dense, denseVariables } from "@stancebench/nn/encoder/layers";
import type { PackedBatch } from "@stancebench/nn/encoder/packing";
import { pool, pooledWidth, poolingVariables } from "@stancebench/nn/encoder/pooling";
import type { Pooling } from "@stancebench/nn/encoder/pooling-names";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { softmax } from "@stancebench/nn/ops/activations";
import { dropout } from "@stancebench/nn/ops/dropout";
import type { Weights } from "@stancebench/nn/weights/weights";
import { likeliestAnswer } from "../training/probabilities";
import type { Backbone } from "./backbone";
import type { Example } from "./examples";
import { type Forward, inferWith, type Listener } from "./inference";

/** An encoder, a pooling and one linear layer. */
export interface Classifier {
  encoder: EncoderConfig;
  pooling: Pooling;
  labels: readonly string[];
}

export interface Model {
  backbone: Backbone;
  classifier: Classifier;
  weights: Weights;
}

export function headVariables({ encoder, pooling, labels }: Classifier): Variable[] {
  return [
    ...poolingVariables(pooling, encoder),
    ...denseVariables("classifier", pooledWidth(pooling, encoder), labels.length),
  ];
}

export function classifierVariables(classifier: Classifier): Variable[] {
  return [...encoderVariables(classifier.encoder), ...headVariables(classifier)];
}

/** [pairs, labels] */
export function logitsOf(
  { encoder, pooling }: Classifier,
  weights: Tensors,
  batch: PackedBatch,
  training: boolean,
): Tensor {
  const pooled = pool(pooling, weights, batch, encode(encoder, weights, batch, { training }));
  return dense(weights, "classifier", dropout(pooled, training ? encoder.hiddenDropout : 0));
}

/** `source` reads a stand-in for each variable, such as its moving average. */
export function probabilitiesOf(classifier: Classifier, source?: (variable: Variable) => Variable): Forward {
  return (batch) => softmax(logitsOf(classifier, readAll(classifierVariables(classifier), source), batch, false));
}

/** For each example, the probability of each label, by finished weights. */
export function finalProbabilities(
  { backbone, classifier, weights }: Model,
  examples: readonly Example[],
  listener: Listener,
): Promise<Float32Array[]> {
  const given = (variable: Variable): Variable => ({ ...variable, init: "given" });
  return inferWith(
    probabilitiesOf(classifier, given),
    weights,
    backbone.encoder,
    examples.map(backbone.pair),
    listener,
  );
}

/** Each example's likeliest label, with its probability as the confidence. */
export function answersOf(
  examples: readonly Example[],
  rows: readonly Float32Array[],
  labels: readonly string[],
): Answer[] {
  return examples.map(({ item }, at) => likeliestAnswer(item.id, rows[at]!, labels));
}

export async function classify(model: Model, examples: readonly Example[], listener: Listener): Promise<Answer[]> {
  return answersOf(examples, await finalProbabilities(model, examples, listener), model.classifier.labels);
}
