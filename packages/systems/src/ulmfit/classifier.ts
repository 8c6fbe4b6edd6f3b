import { dense, denseVariables } from "@stancebench/nn/encoder/layers";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Step } from "@stancebench/nn/graph/step";
import { DYNAMIC, float32, int32, type Tensor, type Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { multiply, sum } from "@stancebench/nn/ops/arithmetic";
import { dropout } from "@stancebench/nn/ops/dropout";
import { crossEntropy } from "@stancebench/nn/ops/losses";
import { gatherRows } from "@stancebench/nn/ops/rows";
import { concat } from "@stancebench/nn/ops/shapes";
import { DIRECTIONS } from "@stancebench/nn/recurrent/layers";
import { maxPool } from "@stancebench/nn/recurrent/max-pool";
import { sequenceCount } from "@stancebench/nn/recurrent/time-steps";
import { type Architecture, awdLstm, DROPOUT, encoderGroups } from "./awd-lstm";
import { BATCH_INPUTS, type BatchInput } from "./batches";
import { update } from "./update";

export interface Classifier extends Architecture {
  words: number;
  classes: number;
  dropout: number;
}

type Inputs = Record<BatchInput, Tensor>;
type Labels = Record<"labels" | "labelWeights", Tensor>;

export type PredictStep = Step<BatchInput, "logits">;
export type TrainStep = Step<BatchInput | keyof Labels | "rate", "loss">;

const BATCH_SPECS = Object.fromEntries(BATCH_INPUTS.map((name) => [name, int32(DYNAMIC)])) as PredictStep["inputs"];
export const LABELLED_SPECS = { ...BATCH_SPECS, labels: int32(DYNAMIC), labelWeights: float32(DYNAMIC) };

/** From the top down, which is the order in which they thaw: the head, each LSTM layer, the embeddings. */
export function classifierGroups(model: Classifier): Variable[][] {
  return [
    denseVariables("output", 2 * model.embeddingSize, model.classes),
    ...encoderGroups(model, model.words).reverse(),
  ];
}

/** The paper's Figure 2: each direction's greatest output over the words, side by side, then one linear layer. */
export function classifierLogits(weights: Tensors, inputs: Inputs, model: Classifier): Tensor {
  const pooled = DIRECTIONS.map((direction) => {
    const text = {
      ids: inputs[`${direction}Ids`],
      starts: inputs[`${direction}Starts`],
      ranks: inputs[`${direction}Ranks`],
    };
    const { output } = awdLstm(weights, direction, text, { layers: model.layers, scale: model.dropout });
    return maxPool(gatherRows(output, inputs[`${direction}Pooled`]), inputs.owners, sequenceCount(text.starts));
  });
  return dense(weights, "output", dropout(concat(pooled, 1), model.dropout * DROPOUT.output));
}

export function classifierLoss(weights: Tensors, inputs: Inputs & Labels, model: Classifier): Tensor {
  return sum(multiply(crossEntropy(classifierLogits(weights, inputs, model), inputs.labels), inputs.labelWeights));
}

/** Trains the top `unfrozen` groups. Nothing below them is differentiated. */
export function trainStep(model: Classifier, unfrozen: number, rates: "uniform" | "discriminative"): TrainStep {
  const groups = classifierGroups(model);
  const learning = groups.slice(0, unfrozen);
  return {
    inputs: { ...LABELLED_SPECS, rate: float32() },
    run(inputs) {
      const frozen = readAll(groups.slice(unfrozen).flat());
      const { loss, gradients } = gradientsOf(readAll(learning.flat()), (weights) =>
        classifierLoss({ ...frozen, ...weights }, inputs, model),
      );
      update(gradients, rates === "uniform" ? [learning.flat()] : learning, inputs.rate);
      return { loss };
    },
  };
}

export function predictStep(model: Classifier): PredictStep {
  return {
    inputs: BATCH_SPECS,
    run: (inputs) => ({
      logits: classifierLogits(readAll(classifierGroups(model).flat()), inputs, { ...model, dropout: 0 }),
    }),
  };
}
