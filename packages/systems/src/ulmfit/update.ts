import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import type { Variable } from "@stancebench/nn/graph/variables";
import { binary } from "@stancebench/nn/ops/arithmetic";
import { adamW } from "@stancebench/nn/optimisers/adamw";
import { clipByGlobalNorm } from "@stancebench/nn/optimisers/gradients";
import { discriminativeShare } from "./rates";

const MAX_GRADIENT_NORM = 0.25;
const BETAS = [0.7, 0.99] as const;

/** One step of Adam. `groups` are the layers that learn, from the top down: the first at `rate`, each next slower. */
export function update(gradients: Tensors, groups: readonly Variable[][], rate: Tensor): void {
  const clipped = clipByGlobalNorm(gradients, MAX_GRADIENT_NORM);
  for (const [depth, variables] of groups.entries()) {
    const own = binary("Mul", rate, discriminativeShare(depth));
    adamW(clipped, { name: `depth-${depth}`, variables, rate: own, weightDecay: 0, betas: BETAS });
  }
}
