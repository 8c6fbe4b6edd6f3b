import { FLOAT } from "../graph/attributes";
import { native } from "../graph/executor";
import { float32, mapValues, type Tensor, type Tensors } from "../graph/tensor";
import { binary, unary } from "../ops/arithmetic";

/** The Euclidean norm of all entries together. */
export function globalNorm(tensors: readonly Tensor[]): Tensor {
  const halves = tensors.map((tensor) => native("L2Loss", [tensor], { T: FLOAT }, float32()));
  return unary(
    "Sqrt",
    binary(
      "Mul",
      halves.reduce((total, half) => binary("AddV2", total, half)),
      2,
    ),
  );
}

/** As `torch.nn.utils.clip_grad_norm_`. */
export function clipByGlobalNorm(gradients: Tensors, limit: number): Tensors {
  const factor = binary(
    "Minimum",
    binary("RealDiv", limit, binary("AddV2", globalNorm(Object.values(gradients)), 1e-6)),
    1,
  );
  return mapValues(gradients, (gradient) => binary("Mul", gradient, factor));
}

export function clipByValue(gradients: Tensors, limit: number): Tensors {
  return mapValues(gradients, (gradient) => binary("Maximum", binary("Minimum", gradient, limit), -limit));
}

/** The gradients of the sum of two losses. */
export function addGradients(first: Tensors, second: Tensors): Tensors {
  const summed = mapValues(second, (gradient, name) =>
    first[name] ? binary("AddV2", first[name], gradient) : gradient,
  );
  return { ...first, ...summed };
}
