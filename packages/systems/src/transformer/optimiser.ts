import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import type { Variable } from "@stancebench/nn/graph/variables";
import { multiply } from "@stancebench/nn/ops/arithmetic";
import { adamW } from "@stancebench/nn/optimisers/adamw";
import { clipByGlobalNorm } from "@stancebench/nn/optimisers/gradients";
import type { OptimiserConfig } from "./settings";

/** Clips, then takes one AdamW step at each group's rate times `rateFactor`. As in BERT, only matrices decay. */
export function optimise(
  gradients: Tensors,
  groups: Record<string, { variables: Variable[]; rate: number }>,
  rateFactor: Tensor,
  { weightDecay, adamEpsilon, maxGradientNorm }: OptimiserConfig,
): void {
  const clipped = clipByGlobalNorm(gradients, maxGradientNorm);
  for (const [name, { variables, rate }] of Object.entries(groups)) {
    const common = { rate: multiply(rateFactor, rate), epsilon: adamEpsilon };
    const ofRank = (rank: number): Variable[] => variables.filter(({ shape }) => shape.length === rank);
    adamW(clipped, { ...common, name: `${name}/matrices`, variables: ofRank(2), weightDecay });
    adamW(clipped, { ...common, name: `${name}/vectors`, variables: ofRank(1), weightDecay: 0 });
  }
}
