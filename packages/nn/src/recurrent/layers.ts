import { constant, differentiable } from "../graph/executor";
import type { Tensor, Tensors } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import { add, binary } from "../ops/arithmetic";
import { linear, matMul } from "../ops/linear";
import { gatherRows } from "../ops/rows";
import { fill, reshape } from "../ops/shapes";
import { lstm } from "./lstm";

export const DIRECTIONS = ["onward", "reverse"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** One direction of one layer, with PyTorch's names, layout and starting weights. */
export function lstmVariables(
  name: string,
  inputs: number,
  size: number,
  bias: "zeros" | "random" = "zeros",
): Variable[] {
  const init = { uniform: 1 / Math.sqrt(size) };
  return [
    { name: `${name}.weight_ih`, shape: [4 * size, inputs], init },
    { name: `${name}.weight_hh`, shape: [4 * size, size], init },
    { name: `${name}.bias`, shape: [4 * size], init: bias === "zeros" ? bias : init },
  ];
}

/**
 * With a bias of zeros, words that have no vector would leave the state at exactly zero. There each layer norm
 * multiplies the gradient by 316, and a few such words in a row overflow.
 */
export function normalisedBiLstmVariables(name: string, inputs: number, size: number): Variable[] {
  return DIRECTIONS.flatMap((direction): Variable[] => [
    ...lstmVariables(`${name}.${direction}`, inputs, size, "random"),
    { name: `${name}.${direction}.gate_gain`, shape: [4 * size], init: "ones" },
    { name: `${name}.${direction}.cell_gain`, shape: [size], init: "ones" },
    { name: `${name}.${direction}.cell_bias`, shape: [size], init: "zeros" },
  ]);
}

export interface PackedInput {
  /** [rows, inputs]; or a table, when `rows` says which of its rows stands at each packed row. */
  values: Tensor;
  rows?: Tensor;
  starts: Tensor;
  mirror: Tensor;
}

/** A cell starts out remembering: its forget gate's bias is 1 more than the weights say. */
function forgetBias(size: number): Tensor {
  return constant({ shape: [4 * size], data: new Float32Array(4 * size).fill(1, size, 2 * size) });
}

/** For a function that is linear and its own transpose, and so its own gradient. */
function symmetric(x: Tensor, map: (x: Tensor) => Tensor): Tensor {
  return differentiable([x], () => ({ value: map(x), gradient: (upstream) => [map(upstream)] }));
}

/** Takes from each gate's weights their mean over its units. Every step's sums then have a mean of 0 at no cost. */
function centred(weight: Tensor): Tensor {
  return symmetric(weight, (x) => {
    const size = x.shape[0]! / 4;
    const gates = reshape(x, [4, size, x.shape[1]!]);
    const means = matMul(fill([4, 1, size], 1 / size), gates);
    return reshape(binary("Sub", gates, means), x.shape);
  });
}

/** A layer-normalised LSTM each way, both outputs in the input's order. The two loops can run on a core each. */
export function normalisedBiLstm(weights: Tensors, name: string, input: PackedInput): Record<Direction, Tensor> {
  const { values, rows, starts, mirror } = input;
  const mirrored = (packed: Tensor): Tensor => symmetric(packed, (x) => gatherRows(x, mirror));
  function run(direction: Direction, x: Tensor, order?: Tensor): Tensor {
    const weight = (part: string): Tensor => weights[`${name}.${direction}.${part}`]!;
    const products = linear(x, centred(weight("weight_ih")));
    const norm = {
      gateGain: weight("gate_gain"),
      gateBias: add(weight("bias"), forgetBias(weight("cell_gain").size)),
      cellGain: weight("cell_gain"),
      cellBias: weight("cell_bias"),
    };
    const ordered = order ? gatherRows(products, order) : products;
    return lstm({ products: ordered, starts, recurrent: centred(weight("weight_hh")), norm }).output;
  }
  return {
    onward: run("onward", values, rows),
    reverse: mirrored(rows ? run("reverse", values, gatherRows(rows, mirror)) : run("reverse", mirrored(values))),
  };
}
