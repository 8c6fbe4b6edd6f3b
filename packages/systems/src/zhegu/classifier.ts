import type { Answer } from "@stancebench/core/predictions";
import { silentProgress } from "@stancebench/core/progress";
import { counted } from "@stancebench/core/wording";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import { encode } from "@stancebench/nn/encoder/encoder";
import { dense, denseVariables } from "@stancebench/nn/encoder/layers";
import { PACKED_INPUTS, type PackedBatch, pack } from "@stancebench/nn/encoder/packing";
import { type Pooling, pool, pooledWidth, poolingVariables } from "@stancebench/nn/encoder/pooling";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import { compile } from "@stancebench/nn/graph/compile";
import type { Program } from "@stancebench/nn/graph/program";
import type { Step } from "@stancebench/nn/graph/step";
import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { softmax } from "@stancebench/nn/ops/activations";
import { dropout } from "@stancebench/nn/ops/dropout";
import type { Weights } from "@stancebench/nn/weights/weights";
import { chunked } from "../training/batches";
import { pause } from "../training/pause";
import type { TrainingContext } from "../training/stage";
import type { Backbone } from "./backbone";
import type { Example } from "./examples";

const PREDICTION_BATCH = 32;

/** An encoder, a pooling and one linear layer. */
export interface Classifier {
  encoder: EncoderConfig;
  pooling: Pooling;
  labels: readonly string[];
}

type PredictionStep = Step<keyof PackedBatch, "probabilities">;
type Listener = Pick<TrainingContext, "progress" | "signal">;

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
export function predictionStep(classifier: Classifier, source?: (variable: Variable) => Variable): PredictionStep {
  return {
    inputs: PACKED_INPUTS,
    run: (batch) => ({
      probabilities: softmax(logitsOf(classifier, readAll(classifierVariables(classifier), source), batch, false)),
    }),
  };
}

/** Each example's likeliest label, with its probability as the confidence. */
export async function answer(
  program: Pick<Program<{ predict: PredictionStep }>, "run">,
  { encoder, labels }: Classifier,
  { pair }: Backbone,
  examples: readonly Example[],
  { signal, progress = silentProgress }: Partial<Listener> & Pick<Listener, "signal">,
): Promise<Answer[]> {
  const bar = progress.start(`Labelling ${counted(examples.length, "text")}`, { total: examples.length });
  const answers: Answer[] = [];
  for (const batch of chunked(examples, PREDICTION_BATCH)) {
    await pause(signal);
    const { data } = program.run("predict", pack(encoder, batch.map(pair))).probabilities;
    for (const [row, { item }] of batch.entries()) {
      const probabilities = data.subarray(row * labels.length, (row + 1) * labels.length);
      const confidence = Math.max(...probabilities);
      answers.push({ id: item.id, label: labels[probabilities.indexOf(confidence)]!, confidence });
    }
    bar.update(answers.length);
  }
  bar.finish();
  return answers;
}

/** Answers with finished weights. */
export async function classify(
  classifier: Classifier,
  backbone: Backbone,
  values: Weights,
  examples: readonly Example[],
  listener: Listener,
): Promise<Answer[]> {
  const given = (variable: Variable): Variable => ({ ...variable, init: "given" });
  const program = compile({ predict: predictionStep(classifier, given) }, { seed: 0, values });
  try {
    return await answer(program, classifier, backbone, examples, listener);
  } finally {
    program.close();
  }
}
