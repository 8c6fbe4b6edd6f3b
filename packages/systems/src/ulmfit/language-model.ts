import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Step } from "@stancebench/nn/graph/step";
import { DYNAMIC, float32, int32, type Tensor, type Tensors } from "@stancebench/nn/graph/tensor";
import { assign, read, readAll, type Variable } from "@stancebench/nn/graph/variables";
import { add, binary, mean, multiply, subtract } from "@stancebench/nn/ops/arithmetic";
import { asTensor, dimension, slice } from "@stancebench/nn/ops/shapes";
import { DIRECTIONS, type Direction } from "@stancebench/nn/recurrent/layers";
import { wordLoss } from "@stancebench/nn/recurrent/word-loss";
import { type Architecture, awdLstm, DROPOUT, encoderGroups, layerSizes, lockedDropout } from "./awd-lstm";
import { update } from "./update";
import type { Window } from "./windows";

/** Activation regularisation, and its temporal form. */
const ALPHA = 2;
const BETA = 1;

export interface LanguageModel extends Architecture {
  words: number;
  /** Streams of text that are read side by side. */
  streams: number;
  dropout: number;
}

type Inputs = Record<keyof Window, Tensor>;

export const WINDOW_SPECS = {
  onward: int32(DYNAMIC),
  onwardNext: int32(DYNAMIC),
  reverse: int32(DYNAMIC),
  reverseNext: int32(DYNAMIC),
  starts: int32(DYNAMIC),
  ranks: int32(DYNAMIC),
  continues: float32(),
};

/** From the top down. The embeddings are also the output layer, so they learn with the top. */
export function languageGroups(model: LanguageModel): Variable[][] {
  const [embeddings, ...layers] = encoderGroups(model, model.words);
  const biases = DIRECTIONS.map(
    (direction): Variable => ({ name: `${direction}.word_bias`, shape: [model.words], init: "zeros" }),
  );
  return [[...embeddings!, ...biases], ...layers.reverse()];
}

/** Reads one window in one direction, from the state in which the last one of this `reader` ended. */
function readWindow(
  weights: Tensors,
  direction: Direction,
  inputs: Inputs,
  model: LanguageModel,
  reader: string,
): Record<"output" | "dropped" | "surprise", Tensor> {
  const text = { ids: inputs[direction], starts: inputs.starts, ranks: inputs.ranks };
  const state = (layer: number, part: string): Variable => ({
    name: `${reader}/${direction}.${layer}.${part}`,
    shape: [model.streams, layerSizes(model)[layer]!],
    init: "zeros",
  });
  const carried = (layer: number, part: string): Tensor => multiply(read(state(layer, part)), inputs.continues);
  const initial = layerSizes(model).map((_, layer) => ({
    hidden: carried(layer, "hidden"),
    memory: carried(layer, "memory"),
  }));
  const { output, last } = awdLstm(weights, direction, text, { layers: model.layers, scale: model.dropout, initial });
  for (const [layer, parts] of last.entries()) {
    for (const [part, value] of Object.entries(parts)) assign(state(layer, part), value);
  }
  const dropped = lockedDropout(output, text, model.dropout * DROPOUT.output);
  const [table, bias] = [weights[`${direction}.words`]!, weights[`${direction}.word_bias`]!];
  return { output, dropped, surprise: wordLoss(dropped, table, bias, inputs[`${direction}Next`]) };
}

/** The sum of the two directions' losses. They share no weights, so each can have a core to itself. */
export function languageLoss(weights: Tensors, inputs: Inputs, model: LanguageModel): Tensor {
  const meanSquare = (x: Tensor): Tensor => mean(multiply(x, x));
  const [onward, reverse] = DIRECTIONS.map((direction) => {
    const { output, dropped, surprise } = readWindow(weights, direction, inputs, model, "training");
    const later = slice(output, 0, model.streams, binary("Sub", asTensor(dimension(output, 0)), model.streams));
    const change = subtract(later, slice(output, 0, 0, dimension(later, 0)));
    return add(surprise, add(multiply(meanSquare(dropped), ALPHA), multiply(meanSquare(change), BETA)));
  });
  return add(onward!, reverse!);
}

export function languageSteps(
  model: LanguageModel,
  rates: "uniform" | "discriminative",
): { train: Step<keyof Window | "rate", "loss">; evaluate: Step<keyof Window, Direction> } {
  const groups = languageGroups(model);
  const variables = groups.flat();
  return {
    train: {
      inputs: { ...WINDOW_SPECS, rate: float32() },
      run(inputs) {
        const { loss, gradients } = gradientsOf(readAll(variables), (weights) => languageLoss(weights, inputs, model));
        update(gradients, rates === "uniform" ? [variables] : groups, inputs.rate);
        return { loss };
      },
    },
    evaluate: {
      inputs: WINDOW_SPECS,
      run(inputs) {
        const weights = readAll(variables);
        const surprise = (direction: Direction): Tensor =>
          readWindow(weights, direction, inputs, { ...model, dropout: 0 }, "held-out").surprise;
        return { onward: surprise("onward"), reverse: surprise("reverse") };
      },
    },
  };
}
