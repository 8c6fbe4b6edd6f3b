import { INT } from "../graph/attributes";
import { executor } from "../graph/executor";
import { DYNAMIC, int32, type Tensors } from "../graph/tensor";
import { gatherRows, scatterRows } from "../ops/rows";
import type { PackedBatch } from "./packing";
import { WORD_EMBEDDINGS } from "./variables";

export interface BatchVocabulary {
  weights: Tensors;
  batch: PackedBatch;
  /** Turns gradients for these weights into gradients for the whole model. */
  widen(gradients: Tensors): Tensors;
}

/**
 * The same model with its word embeddings cut down to the batch's words. The other rows' gradients are zero, so sums,
 * norms and perturbations come out the same, for a fraction of the work. Not for a head that is tied to the embeddings.
 */
export function batchVocabulary(weights: Tensors, batch: PackedBatch): BatchVocabulary {
  const table = weights[WORD_EMBEDDINGS]!;
  const [words, ids] = executor().execute({
    op: "Unique",
    inputs: [batch.ids],
    attributes: { T: INT, out_idx: INT },
    outputs: [int32(DYNAMIC), int32(DYNAMIC)],
  });
  return {
    weights: { ...weights, [WORD_EMBEDDINGS]: gatherRows(table, words!) },
    batch: { ...batch, ids: ids! },
    widen: (gradients) => ({
      ...gradients,
      [WORD_EMBEDDINGS]: scatterRows(gradients[WORD_EMBEDDINGS]!, words!, table.shape[0]!),
    }),
  };
}
