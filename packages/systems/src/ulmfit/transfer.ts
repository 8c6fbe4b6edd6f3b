import type { HostTensor } from "@stancebench/nn/graph/tensor";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { Vocabulary } from "../words/vocabulary";

function rearranged({ shape, data }: HostTensor, from: Vocabulary, to: Vocabulary): HostTensor {
  const width = shape[1] ?? 1;
  const mean = new Float32Array(width);
  for (let at = 0; at < data.length; at++) mean[at % width]! += data[at]! / from.size;
  const rows = new Float32Array(to.size * width);
  for (const [row, word] of to.words.entries()) {
    const start = from.idOf(word) * width;
    rows.set(from.has(word) ? data.subarray(start, start + width) : mean, row * width);
  }
  return { shape: shape.with(0, to.size), data: rows };
}

/** Moves language models to the task's vocabulary. A word that is new to them starts as the mean of all words. */
export function withVocabulary(weights: Weights, from: Vocabulary, to: Vocabulary): Weights {
  return new Map(
    [...weights].map(([name, tensor]) => [
      name,
      /\.(words|word_bias)$/.test(name) ? rearranged(tensor, from, to) : tensor,
    ]),
  );
}
