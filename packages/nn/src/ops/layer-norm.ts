import { differentiable } from "../graph/executor";
import type { Tensor } from "../graph/tensor";
import { binary, reduce, unary } from "./arithmetic";
import { addBias, sumRows } from "./linear";

function rowMean(x: Tensor): Tensor {
  return binary("Mul", reduce("Sum", x, [-1], true), 1 / x.shape.at(-1)!);
}

/** Gives the last axis mean 0 and variance 1. No gradient: that is `standardiseGradient`. */
function standardise(x: Tensor, epsilon: number): { standard: Tensor; inverseDeviation: Tensor } {
  const centred = binary("Sub", x, rowMean(x));
  const inverseDeviation = unary("Rsqrt", binary("AddV2", rowMean(unary("Square", centred)), epsilon));
  return { standard: binary("Mul", centred, inverseDeviation), inverseDeviation };
}

function standardiseGradient(upstream: Tensor, standard: Tensor, inverseDeviation: Tensor): Tensor {
  const along = binary("Mul", standard, rowMean(binary("Mul", upstream, standard)));
  return binary("Mul", binary("Sub", binary("Sub", upstream, rowMean(upstream)), along), inverseDeviation);
}

/** Over the last axis. */
export function layerNorm(x: Tensor, gain: Tensor, bias: Tensor, epsilon: number): Tensor {
  const scaled = differentiable([x, gain], () => {
    const { standard, inverseDeviation } = standardise(x, epsilon);
    const gradient = (upstream: Tensor): Tensor[] => [
      standardiseGradient(binary("Mul", upstream, gain), standard, inverseDeviation),
      sumRows(binary("Mul", upstream, standard)),
    ];
    return { value: binary("Mul", standard, gain), gradient };
  });
  return addBias(scaled, bias);
}
