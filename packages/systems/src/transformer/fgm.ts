import { WORD_EMBEDDINGS } from "@stancebench/nn/encoder/variables";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import { add, binary, divide, multiply } from "@stancebench/nn/ops/arithmetic";
import { addGradients, globalNorm } from "@stancebench/nn/optimisers/gradients";

/** Keeps a gradient of zero from becoming NaN. */
const SMALLEST_NORM = 1e-20;

/**
 * The fast gradient method, which the paper calls FGSM: moves the word embeddings by ε·g/‖g‖₂, the way that raises the
 * loss fastest, and adds the gradients found there. The weights themselves never change, so nothing needs restoring.
 */
export function withAdversarialGradients(
  weights: Tensors,
  gradients: Tensors,
  epsilon: number,
  lossOf: (weights: Tensors) => Tensor,
): Tensors {
  const slope = gradients[WORD_EMBEDDINGS]!;
  const nudge = multiply(slope, divide(epsilon, binary("Maximum", globalNorm([slope]), SMALLEST_NORM)));
  const nudged = { ...weights, [WORD_EMBEDDINGS]: add(weights[WORD_EMBEDDINGS]!, nudge) };
  return addGradients(gradients, gradientsOf(nudged, lossOf).gradients);
}
