import type { Tensor, Tensors } from "@stancebench/nn/graph/tensor";
import type { Variable } from "@stancebench/nn/graph/variables";
import { multiply } from "@stancebench/nn/ops/arithmetic";
import { dropout, dropoutMask } from "@stancebench/nn/ops/dropout";
import { linear } from "@stancebench/nn/ops/linear";
import { gatherRows } from "@stancebench/nn/ops/rows";
import { DIRECTIONS, type Direction, lstmVariables } from "@stancebench/nn/recurrent/layers";
import { type LstmState, lstm } from "@stancebench/nn/recurrent/lstm";
import { sequenceCount } from "@stancebench/nn/recurrent/time-steps";
import type { UlmfitConfig } from "./config";

/** Howard and Ruder's rates. A stage's `dropout` scales them all. */
export const DROPOUT = { words: 0.05, input: 0.4, weights: 0.5, between: 0.3, output: 0.4 };

export type Architecture = Pick<UlmfitConfig, "embeddingSize" | "hiddenSize" | "layers">;

/** Packed words. */
export interface Text {
  ids: Tensor;
  starts: Tensor;
  /** Each row's sequence, the longest being 0. */
  ranks: Tensor;
}

/** Of each LSTM layer's output. The last is as wide as the embeddings, which are also the language model's output. */
export function layerSizes({ embeddingSize, hiddenSize, layers }: Architecture): number[] {
  return [...Array<number>(layers - 1).fill(hiddenSize), embeddingSize];
}

/** Both directions' weights, in the groups that share a rate and thaw together: the embeddings, then each layer. */
export function encoderGroups(architecture: Architecture, words: number): Variable[][] {
  const sizes = [architecture.embeddingSize, ...layerSizes(architecture)];
  return sizes.map((size, level) =>
    DIRECTIONS.flatMap((direction) =>
      level === 0
        ? { name: `${direction}.words`, shape: [words, size], init: { uniform: 0.1 } }
        : lstmVariables(`${direction}.layers.${level - 1}`, sizes[level - 1]!, size),
    ),
  );
}

/** Variational dropout: a sequence loses the same units at every step. */
export function lockedDropout(x: Tensor, { starts, ranks }: Text, rate: number): Tensor {
  return rate === 0 ? x : multiply(x, gatherRows(dropoutMask([sequenceCount(starts), x.shape[1]!], rate), ranks));
}

/** Embedding dropout: a dropped word is lost wherever it stands. */
function embed(table: Tensor, ids: Tensor, rate: number): Tensor {
  const vectors = gatherRows(table, ids);
  return rate === 0 ? vectors : multiply(vectors, gatherRows(dropoutMask([table.shape[0]!, 1], rate), ids));
}

/** One direction's AWD-LSTM (Merity and others, 2017). The output is [rows, embeddingSize], before its dropout. */
export function awdLstm(
  weights: Tensors,
  direction: Direction,
  text: Text,
  { layers, scale, initial }: { layers: number; scale: number; initial?: LstmState[] },
): { output: Tensor; last: LstmState[] } {
  let x = embed(weights[`${direction}.words`]!, text.ids, scale * DROPOUT.words);
  const last: LstmState[] = [];
  for (let layer = 0; layer < layers; layer++) {
    const weight = (part: string): Tensor => weights[`${direction}.layers.${layer}.${part}`]!;
    const dropped = lockedDropout(x, text, scale * (layer === 0 ? DROPOUT.input : DROPOUT.between));
    const result = lstm({
      products: linear(dropped, weight("weight_ih"), weight("bias")),
      starts: text.starts,
      recurrent: dropout(weight("weight_hh"), scale * DROPOUT.weights),
      initial: initial?.[layer],
    });
    x = result.output;
    last.push(result.last);
  }
  return { output: x, last };
}
