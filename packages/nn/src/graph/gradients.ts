import { runtime } from "../runtime/runtime";
import { scalar } from "./executor";
import type { Tensor, Tensors } from "./tensor";

/**
 * A scalar loss and its gradient for each tensor that it depends on; the others are left out. Call it again for a
 * second backward pass, but never inside itself.
 */
export function gradientsOf(
  weights: Tensors,
  lossOf: (weights: Tensors) => Tensor,
): { loss: Tensor; gradients: Tensors } {
  const { tf } = runtime();
  const { value, grads } = tf.engine().gradients(() => lossOf(weights), Object.values(weights), scalar(1), true);
  if (value.rank !== 0) throw new Error(`A loss must be a scalar, but this one has shape [${value.shape}].`);
  const named = Object.keys(weights).map((name, index) => [name, grads[index]] as const);
  return { loss: value, gradients: Object.fromEntries(named.filter(([, gradient]) => gradient)) as Tensors };
}
