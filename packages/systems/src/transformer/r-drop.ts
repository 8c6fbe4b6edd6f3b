import type { Tensor } from "@stancebench/nn/graph/tensor";
import { add, mean, multiply } from "@stancebench/nn/ops/arithmetic";
import { symmetricKl } from "@stancebench/nn/ops/losses";

/** R-Drop: two passes with different dropout; the mean of their losses, plus α times how far their answers differ. */
export function rDropLoss(pass: () => Tensor, lossOf: (logits: Tensor) => Tensor, alpha: number): Tensor {
  const [first, second] = [pass(), pass()];
  return add(multiply(add(lossOf(first), lossOf(second)), 0.5), multiply(mean(symmetricKl(first, second)), alpha));
}
