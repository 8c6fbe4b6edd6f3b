import type { Tensor, Tensors } from "../graph/tensor";
import type { Initialiser, Variable } from "../graph/variables";
import { layerNorm } from "../ops/layer-norm";
import { linear } from "../ops/linear";

/** How BERT starts a new weight matrix. */
export const FRESH: Initialiser = { normal: 0.02 };

export function denseVariables(name: string, inputs: number, outputs: number): Variable[] {
  return [
    { name: `${name}.weight`, shape: [outputs, inputs], init: FRESH },
    { name: `${name}.bias`, shape: [outputs], init: "zeros" },
  ];
}

export function dense(weights: Tensors, name: string, x: Tensor): Tensor {
  return linear(x, weights[`${name}.weight`]!, weights[`${name}.bias`]!);
}

export function normVariables(name: string, width: number): Variable[] {
  return [
    { name: `${name}.LayerNorm.weight`, shape: [width], init: "ones" },
    { name: `${name}.LayerNorm.bias`, shape: [width], init: "zeros" },
  ];
}

export function norm(weights: Tensors, name: string, x: Tensor, epsilon: number): Tensor {
  return layerNorm(x, weights[`${name}.LayerNorm.weight`]!, weights[`${name}.LayerNorm.bias`]!, epsilon);
}
