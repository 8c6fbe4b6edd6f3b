import { differentiable } from "../graph/executor";
import type { Tensor } from "../graph/tensor";
import { binary, reduce, unary } from "./arithmetic";

/** For functions whose gradient needs only their output. */
function activation(op: string, gradient: (upstream: Tensor, value: Tensor) => Tensor): (x: Tensor) => Tensor {
  return (x) =>
    differentiable([x], () => {
      const value = unary(op, x);
      return { value, gradient: (upstream) => [gradient(upstream, value)] };
    });
}

export const tanh = activation("Tanh", (upstream, value) => binary("TanhGrad", value, upstream));
export const relu = activation("Relu", (upstream, value) => binary("ReluGrad", upstream, value));
export const exp = activation("Exp", (upstream, value) => binary("Mul", upstream, value));

/** Over the last axis. */
export const softmax = activation("Softmax", (upstream, value) => {
  const expected = reduce("Sum", binary("Mul", upstream, value), [-1], true);
  return binary("Mul", binary("Sub", upstream, expected), value);
});

/** Over the last axis. */
export const logSoftmax = activation("LogSoftmax", (upstream, value) =>
  binary("Sub", upstream, binary("Mul", unary("Exp", value), reduce("Sum", upstream, [-1], true))),
);

/** The exact form, x·Φ(x). */
export function gelu(x: Tensor): Tensor {
  return differentiable([x], () => {
    // Where no gradient is taken, TensorFlow fuses just this spelling into the matrix product before it.
    const cumulative = binary("Mul", binary("AddV2", unary("Erf", binary("Mul", x, Math.SQRT1_2)), 1), 0.5);
    const gradient = (upstream: Tensor): Tensor[] => {
      const exponent = binary("Sub", binary("Mul", unary("Square", x), -0.5), Math.log(2 * Math.PI) / 2);
      const slope = binary("AddV2", binary("Mul", unary("Exp", exponent), x), cumulative);
      return [binary("Mul", upstream, slope)];
    };
    return { value: binary("Mul", cumulative, x), gradient };
  });
}
