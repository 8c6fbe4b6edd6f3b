import { constant } from "../graph/executor";
import type { Tensor, Tensors } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import { add } from "../ops/arithmetic";
import { linear } from "../ops/linear";
import { gatherRows } from "../ops/rows";
import { lstm } from "./lstm";

export const DIRECTIONS = ["onward", "reverse"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** One direction of one layer, with PyTorch's names, layout and start. */
export function lstmVariables(name: string, inputs: number, size: number): Variable[] {
  const init = { uniform: 1 / Math.sqrt(size) };
  return [
    { name: `${name}.weight_ih`, shape: [4 * size, inputs], init },
    { name: `${name}.weight_hh`, shape: [4 * size, size], init },
    { name: `${name}.bias`, shape: [4 * size], init: "zeros" },
  ];
}

export function normalisedBiLstmVariables(name: string, inputs: number, size: number): Variable[] {
  return DIRECTIONS.flatMap((direction): Variable[] => [
    ...lstmVariables(`${name}.${direction}`, inputs, size),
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

/** A layer-normalised LSTM each way, both outputs in the input's order. The two loops can run on a core each. */
export function normalisedBiLstm(weights: Tensors, name: string, input: PackedInput): Record<Direction, Tensor> {
  const { values, rows, starts, mirror } = input;
  function run(direction: Direction, order?: Tensor): Tensor {
    const weight = (part: string): Tensor => weights[`${name}.${direction}.${part}`]!;
    const products = linear(values, weight("weight_ih"));
    const norm = {
      gateGain: weight("gate_gain"),
      gateBias: add(weight("bias"), forgetBias(weight("cell_gain").size)),
      cellGain: weight("cell_gain"),
      cellBias: weight("cell_bias"),
    };
    const ordered = order ? gatherRows(products, order) : products;
    return lstm({ products: ordered, starts, recurrent: weight("weight_hh"), norm }).output;
  }
  return {
    onward: run("onward", rows),
    reverse: gatherRows(run("reverse", rows ? gatherRows(rows, mirror) : mirror), mirror),
  };
}
